// The contract's `mount`, for a board that is a Preact component.

import { type ComponentType, render } from "preact";
import type { Table, Event as TableEvent } from "../../api/schema.d";
import type { Context, Hint, MountedBoard } from "../contract";

/** What a board shows at one moment. A new `events` list is what sets its pieces moving. */
export interface Scene<T extends Table> {
  table: T;
  events: TableEvent[];
}

export type BoardProps<S> = S & { ctx: Context; hint: Hint | null };

export interface Stage<S> {
  show(scene: S): void;
  /** Holds the scene, unless this player moves on. False if a newer update has taken the stage meanwhile. */
  hold(ms: number): Promise<boolean>;
}

/** `direct` turns an update into scenes and sounds. */
export function mountOf<T extends Table, S extends Scene<T>>(
  View: ComponentType<BoardProps<S>>,
  direct: (update: Scene<T>, stage: Stage<S>, ctx: Context) => Promise<void>,
) {
  return (root: HTMLElement, outer: Context): MountedBoard<T> => {
    let scene: S | null = null;
    let hint: Hint | null = null;
    let updates = 0;
    let release = () => {};

    const ctx: Context = {
      ...outer,
      play(move, how) {
        release();
        return outer.play(move, how);
      },
    };
    const draw = () => render(scene && <View {...scene} ctx={ctx} hint={hint} />, root);

    function show(next: S | null) {
      scene = next;
      draw();
    }

    async function hold(ms: number) {
      const update = updates;
      await new Promise<void>((resolve) => {
        release = resolve;
        setTimeout(resolve, ms);
      });
      return update === updates;
    }

    return {
      update(table, events) {
        updates++;
        return direct({ table: forMode(table, ctx), events }, { show, hold }, ctx);
      },
      showHint(next) {
        hint = next;
        draw();
      },
      destroy() {
        updates++;
        release();
        show(null);
      },
    };
  };
}

/** A table screen shows nobody's hand, and a replay takes no moves. */
function forMode<T extends Table>(table: T, { mode }: Context): T {
  if (mode === "screen")
    return { ...table, you: null, legal_moves: [], state: { ...table.state, hand: null } };
  return mode === "replay" ? { ...table, legal_moves: [] } : table;
}

export function eventsOf<Type extends TableEvent["type"]>(events: TableEvent[], type: Type) {
  return events.filter((event): event is Extract<TableEvent, { type: Type }> => event.type === type);
}
