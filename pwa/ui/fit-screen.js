import { keepFitting } from "../src/ui/fit-screen";

/** @param {AbortSignal} signal */
export function fitToScreen(signal) {
  signal.addEventListener("abort", keepFitting());
}
