import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/icons";

/** A longer list is folded away behind its title. */
const MOST_UNFOLDED = 3;

interface Props {
  title: string;
  rows: number;
  /** There are more rows than have been read. */
  partial?: boolean;
  /** One of the rows is of use just now. */
  pressing?: boolean;
  /** Shown beside the title. */
  mark?: ComponentChildren;
  children: ComponentChildren;
}

/** A list on the first page. Once it is on screen, only the player folds or unfolds it. */
export function Fold(props: Props) {
  return props.rows > 0 ? <Details {...props} /> : null;
}

function Details({ title, rows, partial, pressing, mark, children }: Props) {
  const [isOpen, setOpen] = useState(pressing || rows <= MOST_UNFOLDED);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        {!isOpen && mark}
        <span class="muted">{partial ? `${rows}+` : rows}</span>
        <Icon name="next" />
      </summary>
      <div class="my-tables">{children}</div>
    </details>
  );
}
