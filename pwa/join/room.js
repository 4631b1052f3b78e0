// Where the scanned code of a room leads. As at a table, the name field comes first, and the rest after it.

/** @import { Room } from "../rooms/types.js" */
/** @import { Visit } from "../types.js" */
import { address } from "../lib/navigation.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { roomCard } from "./card.js";

const ID_LENGTH = 24;

/** @param {Visit} visit */
export async function show({ root, path, argument, signal }) {
  const isCode = argument.length !== ID_LENGTH;
  const id = isCode ? (await api("GET", `/room-codes/${argument}`, { signal })).room_id : argument;
  // The code may be changed, so a reload must not depend on it.
  if (isCode) history.replaceState(null, "", address(`/${path}/${id}`));
  if (isCode && path === "room") {
    const room = await api("GET", `/rooms/${id}`, { as: stored().player, signal });
    if (invites(room)) roomCard(root, room);
  }

  const roomPage = await import("../rooms/page.js");
  signal.throwIfAborted();
  await roomPage.show({ root, path, argument: id, signal });
}

/** @param {Room} room */
function invites({ members, you_screen }) {
  const { player, guests } = stored();
  return !you_screen && ![player, ...guests].some((here) => members.some(({ id }) => id === here?.id));
}
