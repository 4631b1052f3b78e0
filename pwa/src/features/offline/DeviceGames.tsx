import { aboutGame, isKnownGame } from "../../games/catalogue";
import { changes, forget, type SavedGame, savedGames } from "../../state/on-device/saved";
import { IconButton, LinkButton } from "../../ui/controls";
import { Card } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { confirmFirst } from "../../ui/sheet";
import { language, listOf, t } from "../../ui/words";
import "./style.css";

const ON_HOME = 3;

/** The games on this device, the latest first. Home lists only a few, of those that are still to be finished. */
export function DeviceGames({ canDelete = false }: { canDelete?: boolean }) {
  const { value: all = [] } = useLoad(savedGames, [changes.value]);
  const games = all.filter(({ game }) => isKnownGame(game)).sort((a, b) => lastAt(b) - lastAt(a));
  const shown = canDelete ? games : games.filter((game) => !isOver(game)).slice(0, ON_HOME);
  if (shown.length === 0) return null;
  return (
    <Card title={t("offline.onDevice")} class="device-games">
      {shown.map((game) => (
        <div key={game.id}>
          <LinkButton href={`/table/${game.id}`}>
            <strong>{aboutGame(game.game).name}</strong>
            <small>{details(game)}</small>
          </LinkButton>
          {canDelete && (
            <IconButton
              icon="close"
              label={t("offline.delete")}
              onPress={() =>
                confirmFirst(t("offline.delete"), t("offline.deleteNote"), () => forget(game.id))
              }
            />
          )}
        </div>
      ))}
    </Card>
  );
}

function details(game: SavedGame) {
  const people = game.seats.flatMap(({ name }) => name ?? []);
  const when = new Date(lastAt(game)).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const who = people.length > 1 ? listOf(people) : t("home.practice");
  return [who, when, isOver(game) && t("offline.finished")].filter(Boolean).join(" · ");
}

function lastAt({ events }: SavedGame) {
  return Date.parse(events.at(-1)?.at ?? "");
}

function isOver({ events }: SavedGame) {
  return events.some(({ type }) => type === "game_scored");
}
