// The player's own corner: the hand, and the buttons that finish a step.

import type { Move } from "../../api/schema.d";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import { Picture } from "../shared/art";
import { Spoken } from "../shared/Spoken";
import { signed } from "../shared/text";
import { Figure, Points, Tile } from "./pieces";
import { claimOutlook, HOLDS, POINTS_BY_SIZE } from "./rules";
import type { Turn } from "./turn";
import { creature, slideAdvice } from "./words";

export function Dock({ turn, onPick }: { turn: Turn; onPick: (place: number, click: MouseEvent) => void }) {
  const { hand, bag } = turn.table.state;
  const tiles = hand?.map((colour, place) => (
    <button
      key={place}
      type="button"
      data-key={`tile-${place}`}
      data-colour={colour}
      aria-label={creature(colour)}
      aria-pressed={turn.choice.tile === place}
      aria-disabled={turn.step !== "slide"}
      onClick={(click) => onPick(place, click)}
    >
      <Tile content={colour} />
    </button>
  ));
  return (
    <div class="kraby-dock">
      {tiles && (
        <div class="kraby-hand" role="group" aria-label={t("kraby.hand")}>
          {tiles}
        </div>
      )}
      <p class="kraby-bag">
        <Picture id="kraby-bag" />
        <span aria-hidden="true">{bag}</span>
        <Spoken text={t("kraby.bag", { count: bag })} />
      </p>
    </div>
  );
}

interface ActionsProps {
  turn: Turn;
  play: (move: Move) => void;
  onPickHold: (hold: number) => void;
}

export function Actions({ turn, play, onPickHold }: ActionsProps) {
  const { step, move, preview, choice, table } = turn;
  const button = (key: string, sent: Move | null, look?: string) => (
    <button
      key={key}
      type="button"
      class={classes("button", look)}
      data-key={key}
      disabled={!sent}
      onClick={() => sent && play(sent)}
    >
      {t(`kraby.do.${key}`)}
    </button>
  );

  if (step === null) return <PointsBySize />;
  if (step === "claim") {
    const holds = HOLDS.map((hold) => (
      <button
        key={hold}
        type="button"
        class="button kraby-hold-choice"
        data-key={`hold-${hold}`}
        aria-label={t("kraby.hold", { hold })}
        aria-pressed={choice.hold === hold}
        aria-disabled={turn.faultOf({ colour: choice.figure, hold }) !== null}
        onClick={() => onPickHold(hold)}
      >
        {`×${hold}`}
      </button>
    ));
    return [...holds, button("claim", move, "primary"), button("pass", { type: "pass" })];
  }
  if (!move || !preview) return <p>{slideAdvice(turn)}</p>;

  const outlook = claimOutlook(table.state, table.you ?? 0);
  const mayClaim = outlook !== "impossible";
  return (
    <>
      <span class="kraby-change" aria-hidden="true">
        <Figure colour={preview.colour} />
        {`${signed(preview.before)} → ${signed(preview.after)}`}
      </span>
      {button(mayClaim ? "slide-claim" : "slide", move, "primary")}
      {mayClaim && outlook !== "last-chance" && button("slide-only", { ...move, end_turn: true })}
    </>
  );
}

/** What a group of each size is worth, in pictures. */
function PointsBySize() {
  return (
    <div class="kraby-sizes" role="img" aria-label={t("kraby.advice.points")}>
      {POINTS_BY_SIZE.slice(1).map((points, index) => (
        <span key={points} class="kraby-size">
          <span>
            {Array.from({ length: index + 1 }, (_, tile) => (
              <i key={tile} />
            ))}
          </span>
          <Points points={points} />
        </span>
      ))}
    </div>
  );
}
