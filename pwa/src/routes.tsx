// What each page draws. A page's code is fetched when it is first visited, but for those that a scanned code
// opens: they are in the first script, and ask the server while the words load.

import type { ComponentChildren } from "preact";
import { findTable, JoinPage } from "./features/join/JoinPage";
import { findRoom, RoomPage } from "./features/rooms/RoomPage";
import { isOnDevice } from "./state/on-device/ids";
import type { PageName } from "./state/pages";
import { openRoom } from "./state/room/open-room";

/** `signal` aborts when the player goes elsewhere. */
type Route = (argument: string, signal: AbortSignal) => Promise<ComponentChildren>;

export const ROUTES: Record<PageName, Route> = {
  "": () => import("./features/home/HomePage").then(({ HomePage }) => <HomePage />),

  rules: (id) => import("./features/home/RulesPage").then(({ RulesPage }) => <RulesPage id={id} />),

  lesson: (game) =>
    import("./features/lessons/LessonPage").then(({ LessonPage }) => <LessonPage game={game} />),

  join: async (code, signal) => {
    const table = await findTable(code, signal);
    return table && <JoinPage found={table} preload={tableCode} />;
  },

  table: (id) => tablePage(id, false),
  tv: (id) => tablePage(id, true),
  handover: (code) =>
    import("./features/table/HandoverPage").then(({ HandoverPage }) => <HandoverPage code={code} />),

  room: async (id, signal) => <RoomPage open={await findRoom(id, false, signal)} />,
  screen: async (id, signal) => <RoomPage open={await findRoom(id, true, signal)} />,
  watch: async (key, signal) => (
    <RoomPage open={await openRoom(key, { onScreen: true, byKey: true, signal })} />
  ),

  rivals: () => import("./features/rivals/RivalsPage").then(({ RivalsPage }) => <RivalsPage />),
  rival: (id) => import("./features/rivals/RivalPage").then(({ RivalPage }) => <RivalPage id={id} />),

  offline: () => import("./features/offline/OfflinePage").then(({ OfflinePage }) => <OfflinePage />),

  settings: () => import("./features/settings/SettingsPage").then(({ SettingsPage }) => <SettingsPage />),
  transfer: (code) =>
    import("./features/settings/TransferPage").then(({ TransferPage }) => <TransferPage code={code} />),
  invitation: (code) =>
    import("./features/join/WelcomePage").then(({ WelcomePage }) => <WelcomePage code={code} />),
  owner: () => import("./features/owner/OwnerPage").then(({ OwnerPage }) => <OwnerPage />),
};

function tableCode() {
  return Promise.all([import("./features/table/TablePage"), import("./features/rooms/WayToRoom")]);
}

async function tablePage(id: string, onScreen: boolean) {
  const [{ TablePage }, { WayToRoom }] = await tableCode();
  const sourceOf = isOnDevice(id) ? (await import("./state/on-device/device-table")).deviceTable : undefined;
  return <TablePage id={id} onScreen={onScreen} sourceOf={sourceOf} AfterGame={WayToRoom} />;
}
