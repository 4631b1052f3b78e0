import { useLayoutEffect, useRef } from "preact/hooks";
import type { KrabyGroup } from "../../api/schema.d";
import { byKeyboard } from "../../ui/keyboard";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { useChoice, usePlay } from "../shared/choice";
import { focusFirst } from "../shared/focus";
import { Mat } from "../shared/Mat";
import { fly, useMotion } from "../shared/motion";
import { type BoardProps, eventsOf, mountOf, type Scene, type Stage } from "../shared/mount";
import { Tip } from "../shared/Tip";
import { Actions, Dock } from "./Dock";
import { Fleet, Market } from "./Harbour";
import { ColourSum, Figure } from "./pieces";
import { type Cell, type Claim, type Colour, type KrabyTable, shutInBy } from "./rules";
import { cellIn, Sea } from "./Sea";
import { type Choice, choiceFor, decisionOf, Turn } from "./turn";
import { creature, words } from "./words";

const COUNT_A_COLOUR_MS = 1300;

const CONFIRM = ".kraby-actions .primary:enabled";
const FREE_FIGURE = '.kraby-stall[aria-disabled="false"]';
const FREE_HOLD = '.kraby-hold-choice[aria-disabled="false"]';
const FREE_TILE = '.kraby-hand [aria-disabled="false"]';
const CURSOR = '.kraby-cell[tabindex="0"]';

interface KrabyScene extends Scene<KrabyTable> {
  /** At the end: the groups that have their points, and the colour that is being counted just now. */
  counted?: KrabyGroup[];
  counting?: string;
}

export const mount = mountOf(KrabyBoard, direct);

/** At the end the groups are counted one colour after another, while the ships' scores rise from nothing. */
async function direct({ table, events }: Scene<KrabyTable>, stage: Stage<KrabyScene>, ctx: Context) {
  if (eventsOf(events, "tile_slid").length > 0) ctx.cue("tile");
  if (table.result && events.length > 0) {
    const { values, groups } = table.result;
    const colours = Object.keys(values);
    for (const [index, counting] of colours.entries()) {
      if (!groups.some((group) => group.colour === counting)) continue;
      const isCounted = (colour: string) => colours.indexOf(colour) <= index;
      const soFar = Object.fromEntries(
        colours.map((colour) => [colour, isCounted(colour) ? values[colour] : 0]),
      );
      const counted = groups.filter((group) => isCounted(group.colour));
      stage.show({
        table: { ...table, state: { ...table.state, values: soFar } },
        events,
        counted,
        counting,
      });
      ctx.cue("count");
      if (!(await stage.hold(COUNT_A_COLOUR_MS))) return;
    }
  }
  stage.show({ table, events, counted: table.result?.groups });
}

function KrabyBoard({ table, events, counted, counting, hint, ctx }: BoardProps<KrabyScene>) {
  const mat = useRef<HTMLDivElement>(null);
  const decision = decisionOf(table);
  const [choice, setChoice] = useChoice(decision, hint, (move) => choiceFor(move, table));
  const [busy, play] = usePlay(ctx);
  const turn = new Turn(table, table.legal_moves.length > 0 ? choice : {});
  const { step, preview } = turn;

  /** Where a key that has made part of the choice leads, once that is drawn. */
  const onwards = useRef<string[] | false>(false);
  useLayoutEffect(() => {
    if (onwards.current) focusFirst(mat.current, onwards.current);
    onwards.current = false;
  }, [choice]);

  useMotion(events, () => {
    for (const { seat, colour, hold } of eventsOf(events, "figure_claimed")) {
      const from = mat.current?.querySelector(`.kraby-stall[data-colour="${colour}"] .kraby-figure`);
      fly(
        <Figure colour={colour} />,
        from,
        mat.current?.querySelector(`[data-seat="${seat}"] [data-hold="${hold}"]`),
      );
    }
  });

  function choose(part: Choice, next: string[] | false = false) {
    onwards.current = next;
    setChoice({ ...choice, ...part });
  }

  function pickTile(tile: number, click: MouseEvent) {
    if (step === "slide") choose({ tile }, byKeyboard(click) && [CONFIRM, CURSOR]);
  }

  function pickCell(cell: Cell, touch: Cell | null) {
    if (step !== "slide") return;
    const shutIn = shutInBy(table.state.board, cell);
    const landing = turn.landingAt(cell) ?? (touch && turn.landingNear(touch));
    if (shutIn) {
      ctx.say(t("kraby.refusal.unfillable_space"));
      cellIn(mat.current, shutIn)?.animate({ backgroundColor: ["#e5372b", "#e5372b", "transparent"] }, 2500);
    } else if (landing) choose({ landing }, !touch && [CONFIRM, FREE_TILE]);
    else ctx.say(t("kraby.no_landing"));
  }

  function pickFigure(colour: Colour, click: MouseEvent) {
    if (allows({ colour })) choose(turn.withFigure(colour), byKeyboard(click) && [FREE_HOLD]);
  }

  function pickHold(hold: number) {
    if (allows({ colour: choice.figure, hold })) choose({ hold });
  }

  /** Tells the player if a rule forbids the claim. */
  function allows(claim: Claim) {
    const fault = turn.faultOf(claim);
    if (fault)
      ctx.say(t(`kraby.refusal.${fault}`, words({ colour: claim.colour ?? "", hold: claim.hold ?? "" })));
    return !fault;
  }

  return (
    <Mat
      mat={mat}
      class="playmat kraby"
      data-mode={ctx.mode}
      data-step={step ?? "wait"}
      data-hint={turn.choice.hint?.move.type}
      step={step && decision}
      choices={[FREE_FIGURE, '[data-key="pass"]', FREE_TILE]}
      rest=".kraby-hand button"
      inView=".kraby-market, .kraby-dock, .kraby-actions"
      ready={turn.move && choice}
      busy={busy}
    >
      <Fleet table={table} ctx={ctx} />
      <div class="kraby-water">
        <Sea turn={turn} events={events} counted={counted} counting={counting} onPick={pickCell} />
      </div>
      <Market turn={turn} onPick={pickFigure} />
      <Dock turn={turn} onPick={pickTile} />
      <div class="kraby-actions">
        {counting && counted ? (
          <p class="kraby-count">
            <ColourSum colour={counting} groups={counted} />
          </p>
        ) : (
          <Actions turn={turn} play={play} onPickHold={pickHold} />
        )}
      </div>
      <p class="visually-hidden" role="status">
        {preview && t("kraby.effect", { ...preview, colour: creature(preview.colour) })}
      </p>
      <Tip moments={turn.tips} position={table} hint={turn.choice.hint} ctx={ctx} />
    </Mat>
  );
}
