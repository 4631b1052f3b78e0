// The group chat to which a room posts.

import type { OpenRoom } from "../../state/room/open-room";
import { lazy } from "../../ui/loading";
import { openSheet } from "../../ui/sheet";
import { t } from "../../ui/words";

const Chats = lazy(async () => (await import("../chats/Chats")).Chats);

export function openChat({ viewer, id }: OpenRoom): void {
  openSheet(t("chat.roomTitle"), () => viewer && <Chats whose={{ as: viewer, roomId: id }} />);
}
