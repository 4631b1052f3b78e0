// Putting the app on the home screen.

type Offer = Event & { prompt(): Promise<unknown> };

let offer: Offer | null = null;

/** The browser makes its offer once, soon after the start, and it is kept for the app's own button. */
export function keepInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event as Offer;
  });
}

/** False if the browser has made no offer, or it has been used. */
export async function askToInstall(): Promise<boolean> {
  const taken = offer;
  offer = null;
  await taken?.prompt();
  return taken !== null;
}

export function isInstalled(): boolean {
  const isOnIosHomeScreen = "standalone" in navigator && navigator.standalone === true;
  return isOnIosHomeScreen || matchMedia("(display-mode: standalone)").matches;
}

/** Every phone has a home screen, but a computer's browser may have no way to install. */
export function canInstall(): boolean {
  return !isInstalled() && (navigator.maxTouchPoints > 0 || "onbeforeinstallprompt" in window);
}

export function isIos(): boolean {
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const agent = navigator.userAgent;
  return /iPhone|iPad/.test(agent) || (agent.includes("Macintosh") && navigator.maxTouchPoints > 1);
}
