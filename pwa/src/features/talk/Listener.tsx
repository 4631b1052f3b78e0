// What is said while the talk's sheet is closed: a reaction floats up on every screen, and a text is previewed.

import { createPortal } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { secondsUntil } from "../../api/clock";
import type { Message } from "../../api/schema";
import { aboutGame } from "../../games/catalogue";
import type { OpenTable } from "../../state/table/open-table";
import { announce, complain, toast } from "../../ui/toast";
import { t } from "../../ui/words";
import { pictureOf } from "./Reactions";
import { writerOf } from "./writer";

// A phone that wakes up is not showered with all that it slept through.
const FRESH_SECONDS = 30;
const LETTERS_IN_A_TOAST = 80;
const FLOAT_MS = 3200;
const LANES = 5;

interface Floating {
  number: number;
  picture: string;
  name: string;
  place: Element;
}

export function Listener({ open }: { open: OpenTable }) {
  const [floating, setFloating] = useState<Floating[]>([]);

  useLayoutEffect(() => {
    const { talk, phone } = open;
    let floated = 0;
    let heard = talk.heard.peek();

    function float(message: Message) {
      const picture = pictureOf(message.reaction);
      if (!picture || (talk.isMuted.value && !open.onScreen && !phone.isHere(message.seat))) return;
      const name = writerOf(open.table.value.seats, message);
      // An open sheet covers the rest of the page.
      const place = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
      const added = { number: ++floated, picture, name, place };
      setFloating((all) => [...all, added].slice(-LANES));
      setTimeout(() => setFloating((all) => all.filter((other) => other !== added)), FLOAT_MS);
      announce(t("talk.said", { name, text: t(`reaction.${message.reaction}`) }));
    }

    async function hear(news: Message[]) {
      const fresh = news.filter(({ at }) => -secondsUntil(at) < FRESH_SECONDS);
      fresh.forEach(float);
      if (talk.isBeingRead || !news.some((message) => talk.isForMe(message))) return;
      await talk.countUnread();
      const latest = fresh.findLast((message) => talk.isForMe(message));
      if (latest && talk.unread.value > 0) preview(open, latest);
    }

    if (heard.some((message) => talk.isForMe(message))) talk.countUnread().catch(complain);
    return talk.heard.subscribe((all) => {
      hear(all.filter((message) => !heard.includes(message))).catch(complain);
      heard = all;
    });
  }, [open]);

  return (
    <>
      {floating.map((each) => (
        <Float key={each.number} {...each} />
      ))}
    </>
  );
}

function Float({ number, picture, name, place }: Floating) {
  // Every other lane, from the middle, so that two in a row do not touch.
  const lane = (2 * number) % LANES;
  return createPortal(
    <div class="floating-reaction" aria-hidden="true" style={{ "--lane": (lane + 0.5) / LANES }}>
      <span>{picture}</span>
      <bdi>{name}</bdi>
    </div>,
    place,
  );
}

function preview(open: OpenTable, message: Message) {
  const { game, status, seats } = open.table.value;
  const letters = Array.from(new Intl.Segmenter().segment(message.text ?? ""), ({ segment }) => segment);
  const text =
    letters.slice(0, LETTERS_IN_A_TOAST).join("") + (letters.length > LETTERS_IN_A_TOAST ? "…" : "");
  // A toast would cover the dice.
  const say = aboutGame(game).race && status === "playing" ? announce : toast;
  say(t("talk.said", { name: writerOf(seats, message), text }));
}
