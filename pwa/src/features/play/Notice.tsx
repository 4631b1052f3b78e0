import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { IconButton } from "../../ui/controls";
import { t } from "../../ui/words";

interface Props {
  text: string;
  /** It gives way to "Since your last look". */
  canWait?: boolean;
  /** Without it, the notice can only be put aside. */
  onClose?: () => unknown;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** It takes the place of the last move, and of some of the bar's buttons. So it can be folded away. */
export function Notice({ text, canWait, onClose, children }: Props) {
  const [folded, fold] = useState<string | null>(null);
  if (folded === text) {
    return <IconButton class="icon-button folded" icon="info" label={text} onPress={() => fold(null)} />;
  }
  return (
    <div class={classes("notice", canWait && "can-wait")} data-meaning={text}>
      <p>{text}</p>
      {children}
      <IconButton
        icon="close"
        label={t(onClose ? "action.close" : "notice.fold")}
        onPress={onClose ?? (() => fold(text))}
      />
    </div>
  );
}
