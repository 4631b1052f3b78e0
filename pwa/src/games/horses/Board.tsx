import { useRef } from "preact/hooks";
import type { HorsesRound } from "../../api/schema.d";
import { byKeyboard } from "../../ui/keyboard";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { Picture } from "../shared/art";
import { Mat } from "../shared/Mat";
import { fly, pop, useMotion } from "../shared/motion";
import { type BoardProps, eventsOf, mountOf, type Scene, type Stage } from "../shared/mount";
import { type Moments, Tip } from "../shared/Tip";
import { Dice, useShownAt } from "./Dice";
import { useRacer } from "./grab";
import { Places } from "./Places";
import { TileArt } from "./pieces";
import { type HorsesTable, rosetteNumber } from "./rules";
import { Stables } from "./Stables";
import { OwnVerdict, RoundVerdict } from "./Verdict";

const LAST_VERDICT_MS = 2000;
const START = ".horses-start";

type HorsesScene = Scene<HorsesTable>;

export const mount = mountOf(HorsesBoard, direct);

async function direct({ table, events }: HorsesScene, stage: Stage<HorsesScene>, ctx: Context) {
  stage.show({ table, events });
  const isMyLook = eventsOf(events, "dice_seen").some(({ seat }) => seat === table.you);
  if (isMyLook || eventsOf(events, "dice_rolled").length > 0) ctx.cue("dice");
  const settled = eventsOf(events, "round_settled").at(-1);
  if (settled && settled.winner !== null) ctx.cue("hooves");
  // Only the last round may linger: any other would hold back the next roll.
  if (settled && table.status !== "playing") await stage.hold(LAST_VERDICT_MS);
}

function HorsesBoard({ table, events, hint, ctx }: BoardProps<HorsesScene>) {
  const mat = useRef<HTMLDivElement>(null);
  const shownAt = useShownAt(table.state, ctx);
  const { lastGrab, grabInPlay, startMove, start, grab } = useRacer(table, ctx);
  const [asked] = table.legal_moves;
  const isSide = ctx.mode === "side";

  useMotion(events, () => (isSide ? cheer : leadHome)(mat.current, eventsOf(events, "round_settled").at(-1)));
  useMotion(hint, () => hint && pop(mat.current?.querySelector(START)));

  function touch(tile: string, at: number) {
    if (shownAt.value !== null && at >= shownAt.value) grab(tile, Math.round(at - shownAt.value));
  }

  return (
    <Mat
      mat={mat}
      class="playmat horses"
      data-mode={ctx.mode}
      step={asked ? `${table.state.round} ${asked.type}` : null}
      choices={[START, '.horses-place[aria-disabled="false"]']}
      inView=".horses-field"
    >
      <Stables table={table} ctx={ctx} />
      <div class="horses-field">
        <div class="horses-tray">
          <Dice state={table.state} shownAt={shownAt} />
          {startMove && (
            <button
              type="button"
              class="horses-start"
              data-meaning={startMove.type}
              // A touch makes no click while a neighbour's finger is on the glass.
              onPointerDown={(event) => isSide && event.button === 0 && start()}
              onClick={(click) => (!isSide || byKeyboard(click)) && start()}
            >
              <span>
                <Picture id="horses-roll" />
                {t(`horses.${startMove.type}`)}
              </span>
            </button>
          )}
        </div>
        <Places
          table={table}
          ctx={ctx}
          ownGrab={grabInPlay}
          hinted={hint?.move.type === "grab" ? hint.move.tile : undefined}
          onTouch={touch}
        />
      </div>
      {!isSide && (
        <>
          <div class="horses-verdict">
            {grabInPlay ? (
              <OwnVerdict grab={grabInPlay} />
            ) : (
              <RoundVerdict table={table} own={lastGrab} ctx={ctx} />
            )}
          </div>
          <Tip moments={tipsAt(table)} position={table} ctx={ctx} />
        </>
      )}
    </Mat>
  );
}

function leadHome(mat: Element | null, round: HorsesRound | undefined) {
  if (!mat || !round || round.winner === null) return;
  const { winner, target, stolen } = round;
  const stables = mat.querySelectorAll(".horses-stable");
  fly(<TileArt tile={target} />, mat.querySelector(`[data-tile="${target}"]`), stables[winner]);
  if (stolen) fly(<TileArt tile={stolen.tile} />, stables[stolen.seat], stables[winner], 300);
}

/** A side is turned, so a flight across it would go astray. */
function cheer(mat: Element | null, round: HorsesRound | undefined) {
  pop(mat?.querySelector(`.horses-stable[data-seat="${round?.winner}"]`));
}

function tipsAt({ you, state: { last_round: lastRound, middle, won } }: HorsesTable): Moments {
  if (you === null || !lastRound) return {};
  return {
    "horses.tip.steal": lastRound.stolen !== null,
    "horses.tip.last": middle.filter(rosetteNumber).length === 1,
    "horses.tip.gone": lastRound.winner !== null && won.flat().length <= 2,
    "horses.tip.double": lastRound.dice[0] === lastRound.dice[1],
  };
}
