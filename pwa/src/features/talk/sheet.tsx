// The talk's sheet: what has been said, and the ways to say more.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../../api/schema";
import { blocked } from "../../state/blocks";
import type { OpenTable } from "../../state/table/open-table";
import type { Talk } from "../../state/table/talk";
import { Blockable } from "../../ui/blocking";
import { classes } from "../../ui/classes";
import { Field, Form, Select, Submit, Toggle } from "../../ui/forms";
import { seatName } from "../../ui/names";
import { openSheet } from "../../ui/sheet";
import { momentOf } from "../../ui/time";
import { complain } from "../../ui/toast";
import { t } from "../../ui/words";
import { pictureOf, ReactionButtons } from "./Reactions";
import { seatOf, writerOf } from "./writer";

const LONGEST_TEXT = 500;

export function openTalk(open: OpenTable): void {
  openSheet(t("talk.title"), (close) => <TalkSheet open={open} close={close} />);
}

function TalkSheet({ open, close }: { open: OpenTable; close: () => void }) {
  const { talk, phone } = open;
  const [writer, setWriter] = useState(talk.writer);
  const seated = phone.seated.value;

  function writeAs(id: string) {
    const who = seated.find(({ player }) => player.id === id);
    if (who) setWriter(phone.address(who));
  }
  return (
    <>
      {/* What a blocked player has said is no longer given. */}
      <History key={blocked.value.length} open={open} />
      {phone.isShared.value && (
        <Field label={t("talk.from")}>
          <Select
            options={seated.map(({ player, seat }) => [player.id, seatName(open.table.value.seats, seat)])}
            value={writer?.id ?? ""}
            onChoice={writeAs}
          />
        </Field>
      )}
      <ReactionButtons
        send={(reaction) => {
          close();
          return talk.send({ reaction }, writer);
        }}
      />
      <TextForm talk={talk} send={(text) => talk.send({ text }, writer)} />
      <Toggle
        label={t("talk.mute")}
        note={t("talk.muteNote")}
        checked={talk.isMuted.value}
        onChange={(on) => talk.mute(on)}
      />
    </>
  );
}

function History({ open }: { open: OpenTable }) {
  const messages = useMessages(open.talk);
  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const newest = messages?.at(-1);

  useLayoutEffect(() => {
    const follows = isAtEnd.current || (newest && open.phone.isHere(newest.seat));
    if (follows) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [newest, open]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: Element) {
    isAtEnd.current = scrollHeight - scrollTop - clientHeight < clientHeight / 2;
  }
  return (
    <div class="talk-history">
      <div
        ref={list}
        class="talk-log"
        role="log"
        tabindex={0}
        aria-label={t("talk.messages")}
        onScroll={(event) => noteScroll(event.currentTarget)}
      >
        {messages?.map((message) => (
          <Bubble key={message.id} open={open} message={message} />
        ))}
      </div>
      {messages?.length === 0 && <p class="muted">{t("talk.empty")}</p>}
    </div>
  );
}

/** All of them, read on whenever anybody says something. Undefined until the first have come. */
function useMessages(talk: Talk) {
  const [messages, setMessages] = useState<Message[]>();
  useLayoutEffect(() => {
    let known: Message[] = [];
    let reading = Promise.resolve();
    async function readOn() {
      if (!talk.isBeingRead) return;
      known = [...known, ...(await talk.read(known.at(-1)?.id ?? "0"))];
      setMessages(known);
    }
    talk.isBeingRead = true;
    const stop = talk.heard.subscribe(() => (reading = reading.then(readOn).catch(complain)));
    return () => {
      talk.isBeingRead = false;
      stop();
    };
  }, [talk]);
  return messages;
}

function Bubble({ open, message }: { open: OpenTable; message: Message }) {
  const { seats } = open.table.value;
  const { at, text, reaction, name, player } = message;
  const seat = seatOf(seats, message);
  const writer = { name, player };
  const picture = pictureOf(reaction);
  return (
    <div class={classes("bubble", open.phone.isHere(message.seat) && "mine")}>
      <small>
        <Blockable people={seat === null ? [writer] : seats} index={seat ?? 0}>
          <bdi>{writerOf(seats, message)}</bdi>
        </Blockable>
        {" · "}
        <time datetime={at}>{momentOf(at)}</time>
      </small>
      {picture ? (
        <p class="reaction" role="img" aria-label={t(`reaction.${reaction}`)}>
          {picture}
        </p>
      ) : (
        <p dir="auto">{text}</p>
      )}
    </div>
  );
}

function TextForm({ talk: { draft }, send }: { talk: Talk; send: (text: string) => Promise<unknown> }) {
  // Unlike maxlength, this cuts nothing off a pasted text, and counts as the server does.
  const count = [...draft.value.trim()].length;
  const problem = count > LONGEST_TEXT ? t("talk.tooLong", { most: LONGEST_TEXT, count }) : "";

  async function say() {
    const typed = draft.value;
    if (typed.trim()) await send(typed.trim());
    // On a slow link, the next message may have been begun.
    if (draft.value.startsWith(typed)) draft.value = draft.value.slice(typed.length);
  }
  return (
    <Form class="inline-form" onSubmit={say}>
      <Field label={t("talk.message")}>
        <input
          ref={(input) => input?.setCustomValidity(problem)}
          name="text"
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
          required
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
        />
      </Field>
      <Submit kind="gold">{t("talk.send")}</Submit>
    </Form>
  );
}
