// Starts the app.

import "./ui/styles/index.css";
import { render } from "preact";
import { Banners } from "./features/device/Banners";
import { SignInBanners } from "./features/owner/SignInBanners";
import { showPages } from "./router";
import { keepInstallOffer } from "./state/device/install";
import { settings } from "./state/storage";
import { followLooks } from "./ui/looks";
import { Overlays } from "./ui/overlays";
import { guardTaps } from "./ui/tap-guard";
import { complain } from "./ui/toast";
import { browserLanguage, type Language, setLanguage } from "./ui/words";

const byId = (id: string) => document.getElementById(id) as HTMLElement;

async function start() {
  keepInstallOffer();
  followLooks();
  guardTaps();
  const words = new Promise<void>((resolve) => {
    const code = (settings.value.language as Language | null) ?? browserLanguage();
    // Without its words the app can say nothing, so start.js does.
    setLanguage(code).then(resolve, () => dispatchEvent(new Event("notloaded")));
  });
  const hasMoved = location.hash.startsWith("#moved&");
  const afterArriving = hasMoved
    ? await import("./features/moving/arrive").then(({ arrive }) => arrive())
    : undefined;
  showPages(byId("app"), words);
  await words;
  render(
    <Overlays>
      <Banners />
      <SignInBanners />
    </Overlays>,
    byId("overlays"),
  );

  await filled(byId("app"));
  byId("splash").remove();
  afterArriving?.();
  import("./background").then(({ catchUp }) => catchUp()).catch(complain);
}

function filled(element: Element): Promise<void> {
  return new Promise((resolve) => {
    if (element.firstChild) return resolve();
    new MutationObserver((_, watch) => resolve(watch.disconnect())).observe(element, { childList: true });
  });
}

start();
