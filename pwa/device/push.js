import { h, render } from "preact";
import { PushControl } from "../src/features/device/PushControl.tsx";

export function pushControl() {
  const place = document.createElement("div");
  place.style.display = "contents";
  render(h(PushControl, null), place);
  return place;
}

export { unsubscribe } from "../src/state/device/push.ts";
export function renewPush() {}
