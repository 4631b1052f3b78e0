// What a newcomer to a lobby or a room sees first: one field and one button. The children come under them.

import type { ComponentChildren } from "preact";
import { api } from "../../api/client";
import type { Room, Table } from "../../api/schema";
import { aboutGame, Cover } from "../../games/catalogue";
import { takeSeat } from "../../state/seating";
import type { Identity } from "../../state/storage";
import { Card, Note, Page, TopBar } from "../../ui/layout";
import { isolate, t } from "../../ui/words";
import { WhoForm } from "../identity/WhoForm";

interface Props {
  /** The button stays busy until it has ended. */
  onJoined?: () => unknown;
  children?: ComponentChildren;
}

export function TableCard({ table, onJoined, children }: { table: Table } & Props) {
  const { name, maxPlayers } = aboutGame(table.game);
  const isFull = table.seats.length >= maxPlayers;
  return (
    <>
      <TopBar title={name} />
      <Page narrow>
        <Card class="with-cover">
          <Cover game={table.game} />
          <h2>{t("invitation.title", { game: name })}</h2>
          {/* Only hidden, so that a typed name is still there if a seat comes free. */}
          <WhoForm
            label={t("action.join")}
            action={(player) => takeSeat(player, table).then(onJoined)}
            hidden={isFull}
            invitation={table.code}
            place={{ id: table.id, people: table.seats }}
          />
          {isFull && <Note>{t("invitation.full")}</Note>}
          {children}
        </Card>
      </Page>
    </>
  );
}

export function RoomCard({ room, onJoined, children }: { room: Room } & Props) {
  const join = (as: Identity) =>
    api
      .post("/rooms/{room_id}/members", { as, params: { path: { room_id: room.id } }, body: {} })
      .then(onJoined);
  return (
    <>
      <TopBar title={room.name ? isolate(room.name) : t("room.gameNight")} />
      <Page narrow>
        <Card title={t("room.joinTitle")}>
          <WhoForm
            label={t("action.join")}
            action={join}
            invitation={room.code}
            place={{ id: room.id, people: room.members }}
          />
          {children}
        </Card>
      </Page>
    </>
  );
}
