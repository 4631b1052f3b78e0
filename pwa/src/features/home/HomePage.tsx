// The first page. A newcomer is shown the games. Who comes back gets them in one row, and then what waits.
// The games are drawn without the API, so the page also opens offline.

import { useState } from "preact/hooks";
import { owner, screenHost } from "../../state/me";
import { classes } from "../../ui/classes";
import { IconLink, LinkButton } from "../../ui/controls";
import { keepClear } from "../../ui/keep-clear";
import { Card, Page, useTitle } from "../../ui/layout";
import { lazy } from "../../ui/loading";
import { address } from "../../ui/navigation";
import { t } from "../../ui/words";
import { InstallCard } from "../device/InstallCard";
import { DeviceGames } from "../offline/DeviceGames";
import { BehindTheDoor } from "./ClosedDoor";
import { CodeForm } from "./CodeForm";
import { GameNight } from "./GameNight";
import { Games } from "./Games";
import { OpenRecord } from "./OpenRecord";
import { ScreenButton } from "./ScreenButton";
import "./home.css";

const Mine = lazy(() => import("./Mine").then((module) => module.Mine));

export function HomePage() {
  return (
    <BehindTheDoor>
      <Home />
    </BehindTheDoor>
  );
}

function Home() {
  useTitle(null);
  const hasPlayer = Boolean(owner.value ?? screenHost.value);
  // The page stays as it is behind the sheet in which a newcomer gives their name.
  const [hadPlayer] = useState(hasPlayer);
  const isBack = hadPlayer && hasPlayer;
  return (
    <>
      <Hero brief={isBack} />
      {isBack ? (
        <Page class="home">
          <Games brief />
          <DeviceGames />
          <Mine />
          <InstallCard />
        </Page>
      ) : (
        <Page>
          <DeviceGames />
          <GameNight />
          <Games />
          <div class="home-extras">
            <Card title={t("screen.title")}>
              <p class="muted">{t("screen.why")}</p>
              <ScreenButton />
            </Card>
            <InstallCard />
          </div>
        </Page>
      )}
      <footer class="page colophon">
        <div class="buttons">
          {isBack && owner.value && (
            <LinkButton href="/rivals" kind="quiet small">
              {t("rivals.andFigures")}
            </LinkButton>
          )}
          {isBack && <ScreenButton quiet />}
          <LinkButton href="/offline" kind="quiet small">
            {t("offline.title")}
          </LinkButton>
          <OpenRecord />
        </div>
        <p>{t("home.credits")}</p>
      </footer>
    </>
  );
}

function Hero({ brief }: { brief: boolean }) {
  return (
    <header class={classes("hero felt", brief && "brief")}>
      <div class="brand" ref={keepClear}>
        <img src={address("/icons/icon.svg")} alt="" width={96} height={96} />
        <h1>Tableside</h1>
        <IconLink icon="settings" label={t("settings.title")} href="/settings" />
      </div>
      {!brief && <p class="slogan">{t("home.slogan")}</p>}
      <CodeForm action={t("action.join")} />
    </header>
  );
}
