import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Spoken } from "../shared/Spoken";
import { SeatTag, seatClasses } from "../shared/seats";
import { CardArt, Crown } from "./pieces";
import { shownTrick, type VictoryTable } from "./rules";
import { cardName } from "./words";

/** A place for each player, with the card that they played to the trick. */
export function Felt({ table, ctx }: { table: VictoryTable; ctx: Context }) {
  const { cards, winner, finished } = shownTrick(table.state);
  const places = table.state.pawns.map((_, seat) => {
    const card = cards.find((played) => played.seat === seat)?.card;
    const outcome = seat === winner ? "is-winning" : finished && "is-beaten";
    return (
      <li key={seat} class={classes("victory-place", outcome, ...seatClasses(table, seat))} data-seat={seat}>
        <SeatTag table={table} seat={seat} ctx={ctx} />
        <span class="victory-spot">
          {card && <CardArt card={card} />}
          {card && <Spoken text={cardName(card)} />}
          {seat === cards[0]?.seat && <span class="victory-led">{t("victory.led")}</span>}
          {seat === winner && <Crown />}
        </span>
      </li>
    );
  });
  return (
    <div class="victory-felt">
      <ul class="victory-places">{places}</ul>
    </div>
  );
}
