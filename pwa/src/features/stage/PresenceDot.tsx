import type { OpenTable } from "../../state/table/open-table";
import { Presence } from "../../ui/presence";

export function PresenceDot({ open, seat }: { open: OpenTable; seat: number }) {
  return <Presence seat={seat} state={open.presenceOf(seat)} />;
}
