// The board of a game that has none of its own: its position, and a button for each legal move.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fact, Table } from "../../api/schema";
import { classes } from "../../ui/classes";
import { t } from "../../ui/words";
import type { Context } from "../contract";
import { sameMove } from "../moves";
import { usePlay } from "../shared/choice";
import { Mat } from "../shared/Mat";
import { type BoardProps, mountOf, type Scene } from "../shared/mount";
import { SeatTag, seatClasses, seatStyle } from "../shared/seats";
import "../shared/board.css";
import "./style.css";

const LONGEST_ON_A_TILE = 12;
const SMALLEST_SCALE = 0.3;

export const mount = mountOf<Table, Scene<Table>>(Board, async (scene, stage, ctx) => {
  stage.show(scene);
  if (scene.events.some(({ by }) => by)) ctx.cue("card");
});

function Board({ table, ctx, hint }: BoardProps<Scene<Table>>) {
  const mat = useRef<HTMLDivElement>(null);
  const [busy, play] = usePlay(ctx);
  const { you, legal_moves, version } = table;
  const { facts = [], labels = [] } = table.words ?? {};
  const moves = table.words ? legal_moves : [];
  const mine = facts.filter(({ own }) => own).map((fact) => (fact.by_seat ? ofSeat(fact, you) : fact));
  useFit(mat, ctx.mode === "screen");
  useLayoutEffect(() => mat.current?.querySelector(".hinted")?.scrollIntoView({ block: "nearest" }), [hint]);

  return (
    <Mat
      class="plain felt"
      mat={mat}
      step={moves.length > 0 ? String(version) : null}
      choices={[".plain-moves .hinted", ".plain-moves button"]}
      inView=".plain-dock"
      busy={busy}
    >
      {ctx.mode !== "controller" && (
        <>
          <Facts kind="plain-middle" facts={facts.filter(({ own, by_seat }) => !own && !by_seat)} />
          <Seats table={table} ctx={ctx} facts={facts.filter(({ by_seat }) => by_seat)} />
        </>
      )}
      {you !== null && (
        <div class={classes("plain-dock", ctx.mode === "replay" && "at-rest")}>
          {mine.length > 0 && (
            <section class="plain-own" aria-label={t("plain.own")}>
              <p aria-hidden="true">{t("plain.own")}</p>
              <Facts facts={mine} />
            </section>
          )}
          {hint?.reason && <p class="plain-hint">{hint.reason}</p>}
          {/* The same label may come again at once, and is then another move to the tap guard. */}
          <div class="plain-moves" data-meaning={version}>
            {moves.map((move, index) => (
              <button
                key={labels[index]}
                type="button"
                class={classes("button", sameMove(move, hint?.move) ? "gold hinted" : !hint && "gold")}
                onClick={() => play(move)}
              >
                {labels[index]}
              </button>
            ))}
          </div>
        </div>
      )}
    </Mat>
  );
}

function Seats({ table, ctx, facts }: { table: Table; ctx: Context; facts: Fact[] }) {
  return (
    <ul class="plain-seats">
      {table.seats.map(({ seat }) => (
        <li key={seat} class={classes(...seatClasses(table, seat))} style={seatStyle(seat, ctx)}>
          <SeatTag table={table} seat={seat} ctx={ctx} />
          <Facts
            facts={facts.filter(({ own }) => !own || seat !== table.you).map((fact) => ofSeat(fact, seat))}
          />
        </li>
      ))}
    </ul>
  );
}

function ofSeat(fact: Fact, seat: number | null): Fact {
  return { ...fact, rows: fact.rows.filter((_, each) => each === seat) };
}

function Facts({ facts, kind }: { facts: Fact[]; kind?: string }) {
  const shown = facts.filter(({ rows }) => rows.some(Boolean));
  return (
    <div class={classes("plain-facts", kind)}>
      {shown.map(({ heading, rows }, place) =>
        heading === null ? (
          <p key={place}>{rows[0]}</p>
        ) : (
          <dl key={heading}>
            <dt>{heading}</dt>
            <dd class={classes(rows.length > 1 && "plain-grid")}>
              {rows.map((row, number) => row && <Row key={number} items={row} />)}
            </dd>
          </dl>
        ),
      )}
    </div>
  );
}

/** A tile whose words have changed is a new element, which is what makes it flash. */
function Row({ items }: { items: string[] }) {
  return (
    <span class="plain-row">
      {items.length === 0 && (
        <span class="plain-none">
          <span class="visually-hidden">{t("plain.none")}</span>
        </span>
      )}
      {items.map((item, place) => (
        <span
          key={`${place} ${item}`}
          class={classes("plain-tile", item.length > LONGEST_ON_A_TILE && "long")}
        >
          {item}{" "}
        </span>
      ))}
    </span>
  );
}

/** Nobody could scroll a TV, so there a large position is set smaller. */
function useFit(mat: RefObject<HTMLElement | null>, isNeeded: boolean) {
  useLayoutEffect(() => {
    const [element, frame] = [mat.current, mat.current?.parentElement];
    if (!isNeeded || !element || !frame) return;
    const resizes = new ResizeObserver(() => {
      for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.9) {
        element.style.setProperty("--scale", String(scale));
        if (frame.scrollHeight <= frame.clientHeight) break;
      }
    });
    resizes.observe(frame);
    return () => resizes.disconnect();
  });
}
