import { h, render } from "preact";
import { InstallCard } from "../src/features/device/InstallCard.tsx";

export function installCard() {
  const place = document.createElement("div");
  place.style.display = "contents";
  render(h(InstallCard, null), place);
  return place;
}
