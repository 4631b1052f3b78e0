// Taking a player's move: what they have chosen so far, and one move at a time.

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Move } from "../../api/schema.d";
import type { Context, Hint } from "../contract";

/**
 * What the player has chosen and not yet confirmed. It lasts as long as `decision` reads the same, so
 * news such as a player coming back does not undo it. A hint makes the choice for them.
 */
export function useChoice<Choice extends { hint?: Hint }>(
  decision: string,
  hint: Hint | null,
  suggest: (move: Move) => Choice,
) {
  const choice = useMemo(() => signal<Partial<Choice>>({}), [decision]);
  useLayoutEffect(() => {
    if (hint) choice.value = { ...suggest(hint.move), hint };
    else if (choice.peek().hint) choice.value = { ...choice.peek(), hint: undefined };
  }, [hint]);
  const choose = (next: Partial<Choice>) => {
    choice.value = { ...next, hint: undefined };
  };
  return [choice.value, choose] as const;
}

/** Like `ctx.play`, and says whether a move is still unanswered. */
export function usePlay(ctx: Context) {
  const busy = useSignal(false);
  function play(move: Move) {
    busy.value = true;
    ctx.cue("tap");
    ctx.play(move).finally(() => {
      busy.value = false;
    });
  }
  return [busy.value, play] as const;
}
