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
    import("./features/join/JoinPage").then(({ JoinPage }) => (
      <JoinPage code={code} preload={() => import("../table/page.js")} />
    )),

  table: old("table", () => import("../table/page.js")),
  tv: old("tv", () => import("../table/page.js")),
  handover: old("handover", () => import("../table/handover-page.js")),

  room: old("room", () => import("../join/room.js")),
  screen: old("screen", () => import("../join/room.js")),

  rivals: () => import("./features/rivals/RivalsPage").then(({ RivalsPage }) => <RivalsPage />),
  rival: (id) => import("./features/rivals/RivalPage").then(({ RivalPage }) => <RivalPage id={id} />),

  settings: () => import("./features/settings/SettingsPage").then(({ SettingsPage }) => <SettingsPage />),
  transfer: (code) =>
    import("./features/settings/TransferPage").then(({ TransferPage }) => <TransferPage code={code} />),
};
