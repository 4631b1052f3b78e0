// What a room's page does by itself, whatever it shows.

import { useEffect, useRef } from "preact/hooks";
import { ApiError } from "../../api/client";
import { ensureScreenHost, guests } from "../../state/me";
import type { OpenRoom } from "../../state/room/open-room";
import { complain, toast } from "../../ui/toast";
import { isolate, t } from "../../ui/words";
import { addMember } from "./requests";

export function useKeepingUp(open: OpenRoom): void {
  const { series } = open.room.value;
  const isLastGame = series?.status === "finished" && series.round?.status === "playing";
  const mine = open.mine.value;
  const before = useRef(mine);

  useEffect(() => void comeInAsScreen(open).catch(complain), [open]);
  useEffect(() => {
    if (isLastGame) toast(t("room.lastGame"));
  }, [isLastGame]);
  // Where nobody on the phone is left, the whole page says so.
  useEffect(() => {
    const gone = before.current.find(({ id }) => !open.member(id));
    if (gone) toast(t("room.noLongerIn", { name: isolate(gone.name) }));
    before.current = mine;
  }, [mine]);
}

/** A TV that only took the code would be shut out when the room is closed. If it is refused, it still watches. */
async function comeInAsScreen(open: OpenRoom): Promise<void> {
  const { you_screen, screens } = open.room.value;
  const ids = open.viewer ? [open.viewer, ...guests.value].map(({ id }) => id) : [];
  const isIn = you_screen || ids.some((id) => screens.includes(id) || open.member(id));
  if (!open.onScreen || open.byKey || isIn) return;
  try {
    await addMember(open, { screen: true }, await ensureScreenHost(t("screen.title")));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}
