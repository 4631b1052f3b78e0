// One short tip for each rule, shown once on a device, at the moment that the rule first matters.
// A hint's reason takes the same place.

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../ui/words";
import type { Context, Hint } from "../contract";
import { hasLearnt, learn } from "../learnt";

/** By a tip's message, whether it matters now. */
export type Moments = Record<string, boolean>;

interface Props {
  moments: Moments;
  /** A new tip comes up only when this changes. */
  position: unknown;
  hint?: Hint;
  ctx: Context;
}

export function Tip({ moments, position, hint, ctx: { mode, teaching } }: Props) {
  const [tip, setTip] = useState<string>();
  const [closedHint, closeHint] = useState<Hint>();
  const reason = hint === closedHint ? undefined : hint?.reason;

  function dismiss() {
    if (tip) learn(tip);
    setTip(undefined);
  }

  useLayoutEffect(() => {
    if (tip && moments[tip]) return;
    dismiss();
    if (reason || teaching || mode === "screen" || mode === "replay") return;
    setTip(Object.keys(moments).find((each) => moments[each] && !hasLearnt(each)));
  }, [position]);

  useLayoutEffect(() => {
    if (reason) dismiss();
  }, [reason]);

  const text = reason ?? (tip && t(tip));
  return (
    <div class="tip" hidden={!text}>
      <p role="note">{text}</p>
      <button
        type="button"
        aria-label={t("tip.close")}
        onClick={() => (reason ? closeHint(hint) : dismiss())}
      >
        ✕
      </button>
    </div>
  );
}
