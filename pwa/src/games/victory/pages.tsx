// What is drawn of Victory away from its board: the rules, the score breakdown, and cards to queue or replay.

import { Fragment } from "preact";
import type { Event as TableEvent } from "../../api/schema.d";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { RuleCards, ScoreRows } from "../shared/pages";
import { Spoken } from "../shared/Spoken";
import { Course } from "./course";
import { CardArt, Crown, Marker } from "./pieces";
import { Road } from "./Road";
import { type Card, type Colour, type VictoryTable, winningCard } from "./rules";
import { Steps } from "./Scale";
import { Track } from "./Track";
import { Turn } from "./turn";
import { cardName } from "./words";

const SHORT_TRACK = { goal: 12, victory_squares: [3, 6], red_squares: [6, 7, 8, 9, 10, 11] };

export function howTo() {
  const scale: Colour[] = ["purple", "green"];
  const pictures = {
    trick: <Trick cards={["purple-7", "purple-9", "yellow-11"]} scale={[]} />,
    scale: (
      <>
        <ol class="victory-scale">
          <Steps scale={scale} draw={(colour) => <Marker colour={colour} />} />
        </ol>
        <Trick cards={["purple-9", "green-2"]} scale={scale} />
      </>
    ),
    victory: <Trick cards={["purple-7", "purple-9", "green-11", "victory"]} scale={scale} />,
    finish: <Road track={SHORT_TRACK} course={new Course(SHORT_TRACK.goal)} />,
  };
  return <RuleCards game="victory" pictures={pictures} />;
}

function Trick({ cards, scale }: { cards: Card[]; scale: Colour[] }) {
  const trick = cards.map((card, seat) => ({ seat, card }));
  return cards.map((card) => (
    <span key={card} class="victory-spot">
      <CardArt card={card} />
      {card === winningCard(trick, scale).card && <Crown />}
    </span>
  ));
}

export function breakdown(table: VictoryTable, ctx: Context) {
  if (!table.result) return <div />;
  const { tricks, deals } = table.result;
  const { pawns, track } = table.state;
  const detail = (seat: number) => (
    <>
      <span>{t("victory.reached", { square: pawns[seat], goal: track.goal })}</span>
      <span>{t("victory.tricks", { count: tricks[seat] })}</span>
    </>
  );
  return (
    <div class="tally victory">
      <div class="victory-finish">
        <Track turn={new Turn(table)} ctx={ctx} />
      </div>
      <ScoreRows table={table} ctx={ctx} detail={detail} />
      <p>{t("victory.deals", { count: deals })}</p>
    </div>
  );
}

export function movesAhead({ state }: VictoryTable) {
  return [...new Set(state.hand)].map((card) => ({
    move: { type: "play" as const, card },
    name: cardName(card),
    picture: <CardArt card={card} />,
  }));
}

export function hands(events: TableEvent[]) {
  let held: Card[][] = [];
  for (const event of events) {
    if (event.type === "cards_dealt") held = event.hands.map((hand) => [...(hand ?? [])]);
    if (event.type === "card_played") held[event.seat].splice(held[event.seat].indexOf(event.card), 1);
  }
  return held.map((hand, seat) => (
    <Fragment key={seat}>
      {hand.map((card, place) => (
        <Fragment key={place}>
          <CardArt card={card} />
          <Spoken text={cardName(card)} />
        </Fragment>
      ))}
    </Fragment>
  ));
}
