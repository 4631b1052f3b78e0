import type { ComponentChildren } from "preact";
import "./style.css";

interface Props {
  mood: "task" | "done";
  control?: ComponentChildren;
  children: ComponentChildren;
}

/** The strip above a board that sets a task or explains a move, with one button. */
export function Coach({ mood, control, children }: Props) {
  return (
    <div class="lesson-coach" data-mood={mood}>
      <p role="status">{children}</p>
      <div>{control}</div>
    </div>
  );
}
