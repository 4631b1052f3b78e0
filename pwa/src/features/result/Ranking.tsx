// The seats in their places, and why a place is not what the scores suggest.

import type { Event, Seat, Table } from "../../api/schema";
import { inOrder, tieBreaks, winnersOf } from "../../state/places";
import { isPractice, isUndoing } from "../../state/table/history";
import { Blockable } from "../../ui/blocking";
import { classes } from "../../ui/classes";
import { Note } from "../../ui/layout";
import { seatName } from "../../ui/names";
import { Nameplate } from "../../ui/people";
import { listOf, t } from "../../ui/words";

/** @param isShared whether "you" would be unclear, because several play on this phone */
export function headline(table: Table, isShared: boolean): string {
  const winners = winnersOf(table);
  if (winners.length === 0) return t("result.noWinner");
  if (!isShared && winners.length === 1 && winners[0] === table.you) return t("result.youWin");
  return t(winners.length === 1 ? "result.wins" : "result.shared", { names: namesOf(table, winners) });
}

interface Props {
  table: Table;
  events: readonly Event[];
  /** Whether a tap on a name may open that person's sheet. */
  isTappable: boolean;
}

export function Ranking({ table, events, isTappable }: Props) {
  const { seats, places } = table;
  const winners = winnersOf(table);

  function row(each: Seat) {
    const { seat } = each;
    const isWinner = winners.includes(seat);
    const remarks = [
      seat === table.you && t("lobby.you"),
      isWinner && t("result.winner"),
      botsPart(each, events),
    ];
    const plate = <Nameplate people={seats} index={seat} remarks={remarks} />;
    return (
      <li key={seat} class={classes(isWinner && "winner")} value={places?.[seat]}>
        <span class="place">{places?.[seat]}</span>
        {isTappable ? (
          <Blockable people={seats} index={seat}>
            {plate}
          </Blockable>
        ) : (
          plate
        )}
        <strong class="score">{table.result?.scores[seat]}</strong>
      </li>
    );
  }

  return (
    <>
      <ol class="ranking" aria-label={t("result.scores")}>
        {inOrder(table).map(row)}
      </ol>
      {explanations(table, events).map((text) => (
        <Note key={text}>{text}</Note>
      ))}
    </>
  );
}

function botsPart({ seat, bot, resigned, mostly_bot }: Seat, events: readonly Event[]) {
  if (resigned) return null;
  if (mostly_bot) return t("result.mostlyBot");
  const wasHelped = !bot && events.some((event) => event.seat === seat && event.by && event.by !== "player");
  return wasHelped && t("result.partlyBot");
}

function explanations(table: Table, events: readonly Event[]): string[] {
  const resigned = table.seats.filter((seat) => seat.resigned).map(({ seat }) => seat);
  const level = tieBreaks(table, table.result?.scores ?? []);
  return [
    ...level.map((seats) => t("result.tieBreak", { names: namesOf(table, seats) })),
    table.seats.some((seat) => seat.mostly_bot && !seat.resigned) && t("result.botRule"),
    resigned.length > 0 && t("result.resigned", { names: namesOf(table, resigned), count: resigned.length }),
    isPractice(table) && events.some(isUndoing) && t("result.uncounted"),
  ].filter((text) => text !== false);
}

function namesOf(table: Table, seats: number[]): string {
  return listOf(seats.map((seat) => seatName(table.seats, seat)));
}
