// What the first page says of a table.

import type { Invitation, Table, TableSummary } from "../../api/schema";
import { inOrder, winnersOf } from "../../state/places";
import { isCalled, isMyTurn, mySeats } from "../../state/turns";
import { seatName } from "../../ui/names";
import { listOf, t } from "../../ui/words";
import { holidayOf } from "../holidays/holiday";
import { nameOf } from "../rivals/people";

/** @param sent the invitations to it that have not been accepted */
export function standingAt(table: Table, sent: Invitation[]): { label: string; tone?: "gold" | "alert" } {
  if (isCalled(table)) return { label: t("mine.ready"), tone: "gold" };
  if (isMyTurn(table)) return { label: t("table.yourTurn"), tone: "gold" };
  if (table.status === "lobby") {
    const isDeclined = table.seats.length < 2 && sent.length > 0 && sent.every(({ declined }) => declined);
    return isDeclined ? { label: t("invited.declined"), tone: "alert" } : { label: t("mine.lobby") };
  }
  const mine = mySeats(table);
  if (mine.length === 0 && table.you_former_seat !== null) return { label: t("mine.handedOver") };
  if (mine.length > 0 && mine.every((seat) => seat.resigned)) return { label: t("mine.resigned") };
  const lost = mine.find((seat) => seat.stand_in && !seat.resigned);
  if (!lost) return { label: t("mine.playing") };
  const name = seatName(table.seats, lost.seat);
  return {
    label: lost.seat === table.you ? t("mine.standIn") : t("mine.standInFor", { name }),
    tone: "alert",
  };
}

/** Who else is there, or else who was asked. Null if nobody. */
export function companyAt({ seats, you }: Table, sent: Invitation[]): string | null {
  const others = seats.filter(({ seat }) => seat !== you).map(({ seat }) => seatName(seats, seat));
  if (others.length > 0) return t("mine.with", { names: listOf(others) });
  const waiting = sent.filter(({ declined }) => !declined);
  const names = listOf((waiting.length > 0 ? waiting : sent).map(({ to }) => nameOf(to)));
  return sent.length > 0 ? t(waiting.length > 0 ? "mine.invited" : "mine.declined", { names }) : null;
}

export function holidaysAt({ seats, to_act, options }: Table): string[] {
  if (options.pace !== "async") return [];
  return to_act.flatMap((seat) => {
    const day = holidayOf(seats[seat]);
    return day ? t("holiday.of", { name: seatName(seats, seat), day }) : [];
  });
}

export function outcomeOf(table: TableSummary): string {
  if (table.won) return t("mine.won");
  const winners = winnersOf(table).map((seat) => seatName(table.seats, seat));
  if (winners.length === 0) return t("mine.over");
  return t(winners.length === 1 ? "mine.winner" : "mine.winners", { names: listOf(winners) });
}

export function scoresOf(table: TableSummary): string {
  const { seats, scores } = table;
  return inOrder(table)
    .map(({ seat }) => t("mine.score", { name: seatName(seats, seat), score: scores?.[seat] ?? 0 }))
    .join(" · ");
}

/** What the scores alone would not explain. */
export function remarkOn({ seats, you }: TableSummary): string | null {
  const mine = seats.find(({ seat }) => seat === you);
  if (mine?.resigned) return t("mine.resigned");
  if (mine?.mostly_bot) return t("mine.botPlayed");
  const resigned = seats.filter((seat) => seat.resigned);
  return (
    resigned.map(({ seat }) => t("mine.theyResigned", { name: seatName(seats, seat) })).join(" · ") || null
  );
}
