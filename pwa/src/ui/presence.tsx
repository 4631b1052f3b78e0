import { t } from "./words";

/** A dot that shows whether a seat's player has the table open. */
export function Presence({ seat, state }: { seat: number; state: "here" | "away" | null }) {
  if (!state) return null;
  const label = t(`presence.${state}`);
  return (
    <span
      class="presence"
      role="img"
      data-presence-of={seat}
      data-state={state}
      aria-label={label}
      title={label}
    />
  );
}
