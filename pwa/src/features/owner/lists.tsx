// The players, rooms and tables that an owner has found, and what can be done about each.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { api } from "../../api/client";
import type { FoundPlayer } from "../../api/schema";
import { aboutGame, isKnownGame } from "../../games/catalogue";
import { refreshPlayers } from "../../state/me";
import type { Identity } from "../../state/storage";
import { Button, IconButton } from "../../ui/controls";
import { Form, Submit, type Values } from "../../ui/forms";
import { Note } from "../../ui/layout";
import { useLoad } from "../../ui/loading";
import { confirmFirst, openSheet } from "../../ui/sheet";
import { momentOf } from "../../ui/time";
import { explain } from "../../ui/toast";
import { isolate, listOf, t } from "../../ui/words";
import { NameField } from "../identity/NameField";
import { showLink } from "./link-sheet";

const changes = signal(0);

async function changing(request: Promise<unknown>): Promise<void> {
  await request;
  changes.value++;
}

export function Found({ as, wanted }: { as: Identity; wanted: string }) {
  const { value, error } = useLoad(
    (signal) => {
      const asking = { as, signal, params: { query: { q: wanted } } };
      return Promise.all([
        api.get("/owner/players", asking),
        api.get("/owner/rooms", asking),
        api.get("/owner/tables", asking),
      ]);
    },
    [wanted, changes.value],
  );
  if (!value) return error ? <Note>{explain(error)}</Note> : null;
  const [{ players }, { rooms }, { tables }] = value;
  // What has ended has no code, and cannot be closed.
  const [openRooms, openTables] = [rooms.filter(({ code }) => code), tables.filter(({ code }) => code)];
  const closing = (place: string, name: string) => {
    const label = t("owner.close", { name });
    const close = () => changing(api.delete("/owner/places/{place}", { as, params: { path: { place } } }));
    return (
      <IconButton
        icon="close"
        label={label}
        onPress={() => confirmFirst(label, t("owner.closeWarning"), close)}
      />
    );
  };
  return (
    <>
      {players.length + openRooms.length + openTables.length === 0 && <Note>{t("owner.nothing")}</Note>}
      <List title={t("owner.players")}>
        {players.map((player) => (
          <Row key={player.id} name={player.name} remarks={remarksOn(player)}>
            <IconButton
              icon="menu"
              label={t("owner.about", { name: player.name })}
              onPress={() => openPlayer(as, player)}
            />
          </Row>
        ))}
      </List>
      <List title={t("owner.rooms")}>
        {openRooms.map(({ id, name, code, owner, used_at }) => (
          <Row
            key={id}
            name={name ?? t("room.gameNight")}
            remarks={[code, owner && isolate(owner), momentOf(used_at)]}
          >
            {closing(id, name ?? `${t("room.gameNight")} ${code}`)}
          </Row>
        ))}
      </List>
      <List title={t("owner.tables")}>
        {openTables.map(({ id, game, code, players }) => {
          const name = game && isKnownGame(game) ? aboutGame(game).name : (game ?? id);
          return (
            <Row key={id} name={name} remarks={[code, listOf(players)]}>
              {closing(id, `${name} ${code}`)}
            </Row>
          );
        })}
      </List>
    </>
  );
}

function List({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="found" aria-label={title}>
        {children}
      </ul>
    </>
  );
}

function Row(props: { name: string; remarks: (string | false | null)[]; children: ComponentChildren }) {
  return (
    <li>
      <span>
        <bdi>{props.name}</bdi>
        <small class="muted">{props.remarks.filter(Boolean).join(" · ")}</small>
      </span>
      {props.children}
    </li>
  );
}

/** What tells namesakes apart. */
function remarksOn({ owner, guest_of, program, open_tables, seen_at }: FoundPlayer) {
  return [
    owner && t("owner.isOwner"),
    guest_of && t("owner.isGuest"),
    program && t("player.program"),
    t("owner.seen", { time: momentOf(seen_at) }),
    open_tables > 0 && t("owner.openTables", { count: open_tables }),
  ];
}

function openPlayer(as: Identity, { id, name, owner, guest_of }: FoundPlayer): void {
  const them = { as, params: { path: { player_id: id } } };
  const [signIn, appoint, ban] = ["owner.linkFor", "owner.appoint", "owner.ban"].map((key) =>
    t(key, { name }),
  );

  async function link() {
    const made = await api.post("/owner/players/{player_id}/link", { ...them, body: {} });
    showLink(signIn, t("owner.linkHow", { name }), made);
  }
  async function rename(values: Values) {
    await changing(api.patch("/owner/players/{player_id}", { ...them, body: { name: values.name } }));
    await refreshPlayers();
  }
  const makeOwner = () => changing(api.post("/owner/players/{player_id}/owner", { ...them, body: {} }));
  const remove = () => changing(api.delete("/owner/players/{player_id}", them));

  openSheet(isolate(name), (close) => (
    <>
      {!guest_of && (
        <Button kind="primary" icon="phone" onPress={link}>
          {signIn}
        </Button>
      )}
      <Form onSubmit={(values) => rename(values).then(close)}>
        <NameField label={t("lobby.guestName")} value={name} />
        <Submit kind="gold">{t("owner.rename")}</Submit>
      </Form>
      {!owner && !guest_of && (
        <Button
          onPress={() => confirmFirst(appoint, t("owner.appointWarning"), () => makeOwner().then(close))}
        >
          {appoint}
        </Button>
      )}
      {!owner && (
        <Button
          kind="danger"
          onPress={() => confirmFirst(ban, t("owner.banWarning"), () => remove().then(close))}
        >
          {ban}
        </Button>
      )}
    </>
  ));
}
