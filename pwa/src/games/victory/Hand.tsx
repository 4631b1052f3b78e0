// The player's own corner: their cards, and the strip that asks for any other decision.

import type { Move } from "../../api/schema.d";
import { settings } from "../../state/storage";
import { classes } from "../../ui/classes";
import { byKeyboard } from "../../ui/keyboard";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { shake } from "../shared/motion";
import { shortened } from "../shared/text";
import { CardArt } from "./pieces";
import { type Card, COLOURS } from "./rules";
import { MarkerButton } from "./Scale";
import type { Choice, Turn } from "./turn";
import { cardName, whyNot } from "./words";

interface Props {
  turn: Turn;
  ctx: Context;
  choose: (choice: Choice) => void;
  play: (move: Move) => void;
}

/** The cards that may be played are raised. */
export function Hand({ turn, ctx, choose, play }: Props) {
  const { hand } = turn.table.state;
  const { lifted, hint } = turn.choice;

  /** Cards overlap, so a first touch only lifts one. A key cannot miss, and plays it at once. */
  function tap(card: Card, place: number, click: MouseEvent & { currentTarget: Element }) {
    if (!turn.mayPlay(card)) {
      ctx.say(whyNot(turn));
      shake(click.currentTarget);
      return;
    }
    choose({ lifted: place });
    if (lifted === place || byKeyboard(click) || settings.value.oneTouch) play({ type: "play", card });
  }

  const cards = hand?.map((card, place) => {
    const key = `${card}-${place - hand.indexOf(card)}`;
    const isLifted = lifted === place;
    return (
      <button
        key={key}
        type="button"
        class={classes(isLifted && "is-lifted", isLifted && hint && "is-hinted")}
        data-key={key}
        data-meaning={hand.length}
        data-card={card}
        aria-label={cardName(card)}
        aria-disabled={!turn.mayPlay(card)}
        onClick={(click) => tap(card, place, click)}
      >
        <CardArt card={card} />
        {isLifted && <span class="victory-again">{t("victory.again")}</span>}
      </button>
    );
  });
  return (
    <div class="victory-hand" role="group" aria-label={t("victory.hand")} hidden={!hand}>
      {cards}
    </div>
  );
}

export function Banner({ turn, ctx, choose, play }: Props) {
  const { step, move, pawnMove, table } = turn;
  if (step === null || step === "play") return null;
  const kind = move?.type ?? step;
  const target = pawnMove && { name: shortened(ctx.seatName(pawnMove.seat)), square: pawnMove.square };
  const unplaced = COLOURS.filter((colour) => !table.state.scale.includes(colour));
  return (
    <div class="victory-banner" key={step}>
      {step === "place" ? (
        unplaced.map((colour) => <MarkerButton key={colour} colour={colour} turn={turn} choose={choose} />)
      ) : (
        <p>{t(`victory.advice.${kind}`)}</p>
      )}
      <button
        type="button"
        class="button gold"
        data-key="confirm"
        data-meaning={step}
        disabled={!move}
        onClick={() => move && play(move)}
      >
        {t(`victory.do.${kind}`, target ?? {})}
      </button>
    </div>
  );
}
