import { useRef } from "preact/hooks";
import type { Event as TableEvent } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import type { Context } from "../contract";
import { useChoice, usePlay } from "../shared/choice";
import { Mat } from "../shared/Mat";
import { pop, useMotion } from "../shared/motion";
import { type BoardProps, eventsOf, mountOf, type Scene, type Stage } from "../shared/mount";
import { Tip } from "../shared/Tip";
import { Felt } from "./Felt";
import { Banner, Hand } from "./Hand";
import type { VictoryTable } from "./rules";
import { Scale } from "./Scale";
import { Track } from "./Track";
import { choiceFor, decisionOf, Turn } from "./turn";
import { caption } from "./words";

const READ_TRICK_MS = 1500;
const CHOICES = [".victory-pick", ".victory-banner .button:enabled", '[data-card][aria-disabled="false"]'];

type VictoryScene = Scene<VictoryTable>;

export const mount = mountOf(VictoryBoard, direct);

/** A finished trick or race stays up to be read, even when the next trick has already begun. */
async function direct({ table, events }: VictoryScene, stage: Stage<VictoryScene>, ctx: Context) {
  function show(scene: VictoryScene) {
    stage.show(scene);
    if (eventsOf(scene.events, "card_played").length > 0) ctx.cue("card");
    if (eventsOf(scene.events, "trick_won").length > 0) ctx.cue("trick");
  }

  const lastWon = events.findLastIndex((event) => event.type === "trick_won");
  if (lastWon >= 0 && table.state.trick.length > 0) {
    show({ table: { ...table, legal_moves: [], to_act: [], state: { ...table.state, trick: [] } }, events });
    if (await stage.hold(READ_TRICK_MS))
      show({ table, events: eventsOf(events.slice(lastWon), "card_played") });
  } else {
    show({ table, events });
    if (lastWon >= 0 || eventsOf(events, "play_ended").length > 0) await stage.hold(READ_TRICK_MS);
  }
}

function VictoryBoard({ table, events, hint, ctx }: BoardProps<VictoryScene>) {
  const mat = useRef<HTMLDivElement>(null);
  const decision = decisionOf(table);
  const [choice, choose] = useChoice(decision, hint, (move) => choiceFor(move, table));
  const [busy, play] = usePlay(ctx);
  const turn = new Turn(table, table.legal_moves.length > 0 ? choice : {});
  const { headline, why } = caption(table.state, ctx);
  useMotion(events, () => mat.current && moveCards(mat.current, events));

  return (
    <Mat
      mat={mat}
      class={classes("playmat victory", turn.choice.hint && "has-hint", !why && "has-no-trick")}
      style={{ "--players": table.seats.length, "--cards": table.state.hand?.length ?? 0 }}
      data-mode={ctx.mode}
      data-step={turn.step ?? "wait"}
      data-players={table.seats.length}
      step={turn.step && decision}
      choices={CHOICES}
      rest="[data-card]"
      inView=".victory-hand, .victory-banner"
      ready={turn.move && choice}
      busy={busy}
    >
      <Track turn={turn} ctx={ctx} events={events} choose={choose} />
      <Scale turn={turn} choose={choose} />
      <p class="victory-caption">
        <strong>{headline}</strong>
        {why && " "}
        {why && <span class="victory-why">{why}</span>}
      </p>
      <div class="victory-table">
        <Felt table={table} ctx={ctx} />
        <Hand turn={turn} ctx={ctx} choose={choose} play={play} />
        <Banner turn={turn} ctx={ctx} choose={choose} play={play} />
      </div>
      <Tip moments={turn.tips} position={table} hint={turn.choice.hint} ctx={ctx} />
    </Mat>
  );
}

function moveCards(mat: HTMLElement, events: TableEvent[]) {
  const seats = new Set(eventsOf(events, "card_played").map((event) => event.seat));
  for (const [order, seat] of [...seats].entries()) {
    dealIn(mat.querySelector(`.victory-place[data-seat="${seat}"] .victory-card`), "0 70%", order * 120);
  }
  if (eventsOf(events, "trick_won").length > 0) pop(mat.querySelector(".victory-place .victory-crown"));
  if (eventsOf(events, "cards_dealt").length === 0) return;
  for (const [order, card] of mat.querySelectorAll("[data-card]").entries())
    dealIn(card, "0 -90%", order * 70);
}

/** `from` is where the card starts, relative to its place. */
function dealIn(card: Element | null, from: string, delay: number) {
  const start = { offset: 0, translate: from, rotate: "-14deg", scale: 1.2, opacity: 0 };
  card?.animate([start], { duration: 300, delay, easing: "ease-out", fill: "backwards" });
}
