// Nobody scrolls a TV, so a page that is too long for it is drawn smaller. styles/parts.css applies `--fit`.

import { useEffect } from "preact/hooks";

const SMALLEST = 0.5;
const STEP = 0.05;

export function useFitToScreen(isOnScreen = true): void {
  useEffect(() => (isOnScreen ? keepFitting() : undefined), [isOnScreen]);
}

/** @returns what stops it */
function keepFitting(): () => void {
  let frame = 0;
  function fitSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }
  const changes = new MutationObserver(fitSoon);
  changes.observe(document.body, { subtree: true, childList: true });
  addEventListener("resize", fitSoon);
  fitSoon();
  return () => {
    changes.disconnect();
    removeEventListener("resize", fitSoon);
  };
}

function fit(): void {
  const page = document.documentElement;
  page.style.removeProperty("--fit");
  // The style sheet sets it only where the screen is large enough to be a TV.
  if (!getComputedStyle(page).getPropertyValue("--fit")) return;
  for (let size = 1; size > SMALLEST && page.scrollHeight > page.clientHeight; size -= STEP) {
    page.style.setProperty("--fit", String(size - STEP));
  }
}
