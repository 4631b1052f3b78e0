import type { Event, Fact, Table } from "../../api/schema";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { shortened } from "../shared/text";

export function describe({ text, by, seat }: Event, ctx: Context): string | null {
  const isMove = by !== undefined && typeof seat === "number";
  return text ?? (isMove ? t("plain.moved", { name: ctx.seatName(seat) }) : null);
}

export function prompt({ legal_moves, to_act }: Table, ctx: Context): string {
  if (legal_moves.length > 0) return t("table.yourTurn");
  const names = to_act.map((seat) => shortened(ctx.seatName(seat))).join(", ");
  return names && t("plain.waiting", { names });
}

export function speak({ words }: Table, ctx: Context) {
  const facts = words?.facts ?? [];
  const said = (some: Fact[]) => some.flatMap((fact) => sentence(fact, ctx) || []).join(" ");
  const common = facts.filter(({ own }) => !own);
  return {
    hand: said(facts.filter(({ own }) => own)),
    board: said(common.filter(({ by_seat }) => !by_seat)),
    scores: said(common.filter(({ by_seat }) => by_seat)),
  };
}

function sentence({ heading, rows, by_seat }: Fact, ctx: Context) {
  const parts = rows.flatMap((row, seat) => {
    if (!row) return [];
    const items = row.join(", ") || t("plain.none");
    return by_seat ? `${ctx.seatName(seat)}: ${items}` : items;
  });
  return parts.length > 0 && (heading ? `${heading}: ${parts.join("; ")}.` : parts.join(" "));
}
