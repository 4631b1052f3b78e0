// Where the shell's components meet a game's drawing.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table, Event as TableEvent } from "../api/schema.d";
import { sleep } from "../api/wait";
import { hasMessage, language, t } from "../ui/words";
import { isBuiltIn } from "./catalogue";
import { contextFor } from "./context";
import type { Context, Drawing, Game, Hint, MountedBoard } from "./contract";
import "./style.css";

const LONGEST_LINGER_MS = 3000;
const LONGEST_ENDING_MS = 10_000;

type Overrides = Pick<Context, "mode" | "play" | "presence" | "cue" | "serverNow" | "teaching">;

interface Props extends Partial<Overrides> {
  game: Game;
  table: Table;
  /** Those that led to `table`. The board gets each list once. */
  events?: TableEvent[];
  hint?: Hint | null;
  /** Called when the board has had time to show a table and its events. */
  onShown?: (table: Table) => void;
}

/** A game's board. It starts afresh for another table, viewer or mode, so no choice or hand is left over. */
export function Board(props: Props) {
  const { game, table, events, hint = null, mode = "player", teaching = false } = props;
  const root = useRef<HTMLDivElement>(null);
  const board = useRef<MountedBoard | null>(null);
  const told = useRef(events);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!root.current) return;
    const ctx = following(() => latest.current);
    const mounted = game.mount(root.current, { ...ctx, mode, teaching });
    board.current = mounted;
    // A lesson sets a position with the events that led to it. Any other board has missed those.
    told.current = teaching ? undefined : events;
    return () => mounted.destroy();
  }, [game, mode, table.id, table.you]);

  useLayoutEffect(() => {
    const news = events === told.current ? [] : (events ?? []);
    told.current = events;
    const longest = table.status === "playing" ? LONGEST_LINGER_MS : LONGEST_ENDING_MS;
    Promise.race([board.current?.update(table, news), sleep(longest)]).then(() =>
      latest.current.onShown?.(table),
    );
    // A board that is not made with signals would stay in the old language.
  }, [game, mode, table, events, language.value]);

  useLayoutEffect(() => board.current?.showHint?.(hint), [hint]);

  return <div class="board" ref={root} />;
}

/** A board keeps its context for life, so that one asks the newest props at each call. */
function following(props: () => Props): Context {
  const usual = () => contextFor(props().table.seats);
  return {
    ...usual(),
    seatName: (seat) => usual().seatName(seat),
    seatColour: (seat) => usual().seatColour(seat),
    presence: (seat) => (props().presence ?? usual().presence)(seat),
    play: (move, how) => (props().play ?? usual().play)(move, how),
    serverNow: () => (props().serverNow ?? usual().serverNow)(),
    cue: (name) => (props().cue ?? usual().cue)(name),
  };
}

/** Shows one of a game's pages or pictures, whatever it was made with. */
export function Drawn({ drawing }: { drawing: Drawing | undefined }) {
  return drawing instanceof Node ? <div ref={(holder) => holder?.replaceChildren(drawing)} /> : drawing;
}

export function HowTo({ id, game }: { id: string; game: Game }) {
  return (
    <>
      <Drawn drawing={game.howTo?.(contextFor([]))} />
      {hasMessage(`${id}.credit`) && (
        <p class="muted credit">
          {t(`${id}.credit`)} {isBuiltIn(id) && t("home.credits")}
        </p>
      )}
    </>
  );
}
