// What each page draws. A page's code is fetched when it is first visited.

import type { ComponentChildren } from "preact";
import { old } from "../old-page.js";
import type { PageName } from "./pages";

export const ROUTES: Record<PageName, (argument: string) => Promise<ComponentChildren>> = {
  "": () => import("./features/home/HomePage").then(({ HomePage }) => <HomePage />),

  rules: (id) => import("./features/home/RulesPage").then(({ RulesPage }) => <RulesPage id={id} />),

  lesson: (game) =>
    import("./features/lessons/LessonPage").then(({ LessonPage }) => <LessonPage game={game} />),

  join: (code) =>
    import("./features/join/JoinPage").then(({ JoinPage }) => <JoinPage code={code} preload={tableCode} />),

  table: (id) => tablePage(id, false),
  tv: (id) => tablePage(id, true),
  handover: (code) =>
    import("./features/table/HandoverPage").then(({ HandoverPage }) => <HandoverPage code={code} />),

  room: old("room", () => import("../join/room.js")),
  screen: old("screen", () => import("../join/room.js")),

  rivals: () => import("./features/rivals/RivalsPage").then(({ RivalsPage }) => <RivalsPage />),
  rival: (id) => import("./features/rivals/RivalPage").then(({ RivalPage }) => <RivalPage id={id} />),

  settings: () => import("./features/settings/SettingsPage").then(({ SettingsPage }) => <SettingsPage />),
  transfer: (code) =>
    import("./features/settings/TransferPage").then(({ TransferPage }) => <TransferPage code={code} />),
};

function tableCode() {
  return Promise.all([import("./features/table/TablePage"), import("../rooms/table-bridge.js")]);
}

async function tablePage(id: string, onScreen: boolean) {
  const [{ TablePage }, { WayToRoom }] = await tableCode();
  return <TablePage id={id} onScreen={onScreen} AfterGame={WayToRoom} />;
}
