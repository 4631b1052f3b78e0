import { useLayoutEffect } from "preact/hooks";
import { api } from "../../api/client";
import { secondsUntil } from "../../api/clock";
import type { Room } from "../../api/schema";
import type { Identity } from "../../state/storage";
import { Icon } from "../../ui/icons";
import { seatName } from "../../ui/names";
import { address } from "../../ui/navigation";
import { dayOf } from "../../ui/time";
import { isolate, listOf, t } from "../../ui/words";
import { Fold } from "./Fold";
import { useRemembered } from "./use-remembered";

const NAMES_SHOWN = 4;
// Nobody ends an evening; they go home.
const EVENING_SECONDS = 6 * 3600;

export function Rooms({
  page,
  player,
  revision,
  onAny,
}: {
  page: "room" | "screen";
  player: Identity;
  revision: number;
  /** Called once the player is known to be in a room. */
  onAny?: () => void;
}) {
  const read = (signal: AbortSignal) => api.get("/me/rooms", { as: player, signal });
  const rooms = useRemembered(`rooms ${page}`, read, revision)?.rooms ?? [];
  useLayoutEffect(() => void (rooms.length > 0 && onAny?.()), [rooms.length]);
  const title = t(page === "screen" ? "mine.roomsOnScreen" : "room.mine");
  return (
    <Fold
      title={title}
      rows={rooms.length}
      pressing={rooms.some((room) => isOn(room) && room.series?.pace === "live")}
    >
      <ul class="card-list my-rooms" aria-label={title}>
        {rooms.map((room) => (
          <li key={room.id}>
            <a class="card-link" href={address(`/${page}/${room.id}`)} data-key={room.id}>
              <span class="who">
                <bdi>{titleOf(room, rooms)}</bdi>
                <small>{peopleIn(room)}</small>
              </span>
              {isOn(room) && <span class="chip gold">{t("room.onNow")}</span>}
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

/** Its name. A room without one, or with another's, gets the day of its last use, and failing that a number too. */
function titleOf(room: Room, all: Room[]) {
  const namesakes = all.filter(({ name }) => name === room.name);
  if (room.name && namesakes.length === 1) return isolate(room.name);
  const day = dayOf(room.used_at);
  const twins = namesakes.filter(({ used_at }) => dayOf(used_at) === day).map(({ id }) => id);
  const number = twins.length > 1 ? ` ${twins.sort().indexOf(room.id) + 1}` : "";
  return `${room.name ? isolate(room.name) : t("room.gameNight")}${number}, ${day}`;
}

function isOn({ series, used_at }: Room) {
  return series?.status === "open" && (series.pace === "async" || -secondsUntil(used_at) < EVENING_SECONDS);
}

function peopleIn({ members }: Room) {
  const names = members.slice(0, NAMES_SHOWN).map((_, index) => seatName(members, index));
  const others = members.length - names.length;
  return listOf(others > 0 ? [...names, t("room.others", { count: others })] : names);
}
