// The chats of a player, or of a room.

import { ApiError, api } from "../../api/client";
import type { Webhook } from "../../api/schema";
import type { Identity } from "../../state/storage";
import { language } from "../../ui/words";
import type { Service } from "./address";

export interface Whose {
  as: Identity;
  roomId?: string;
}

/** A webhook that a program has made is not for the app to show. */
export async function listChats({ as, roomId }: Whose): Promise<Webhook[]> {
  const { webhooks } = await (roomId
    ? api.get("/rooms/{room_id}/webhooks", { as, params: { path: { room_id: roomId } } })
    : api.get("/me/webhooks", { as }));
  return webhooks.filter(({ format }) => format !== "json");
}

export async function addChat({ as, roomId }: Whose, url: string, format: Service, turns: boolean) {
  const body = { url, format, language: language.value };
  try {
    await (roomId
      ? api.post("/rooms/{room_id}/webhooks", {
          as,
          params: { path: { room_id: roomId } },
          body: { ...body, types: turns ? null : ["round.started", "table.finished"] },
        })
      : api.post("/me/webhooks", { as, body }));
  } catch (error) {
    if (error instanceof ApiError && error.code === "invalid_request") error.code = "bad_chat_address";
    throw error;
  }
}

export function removeChat({ as, roomId }: Whose, webhook_id: string) {
  return roomId
    ? api.delete("/rooms/{room_id}/webhooks/{webhook_id}", {
        as,
        params: { path: { room_id: roomId, webhook_id } },
      })
    : api.delete("/me/webhooks/{webhook_id}", { as, params: { path: { webhook_id } } });
}
