import { address } from "../api/address";

/** The cover in an installed game's package. Failing that it is the game's initial, which costs no request. */
export function installedCover({ id, name, assets = [] }: { id: string; name: string; assets?: string[] }) {
  const own = ["cover.svg", "cover.png"].find((file) => assets.includes(file));
  if (own) return address(`/games/${id}/${own}`);
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const card = (turn: number, fill: string) =>
    `<rect x="105" y="38" width="90" height="124" rx="12" fill="${fill}" transform="rotate(${turn} 150 190)"/>`;
  const drawing =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">` +
    `<rect width="300" height="200" fill="hsl(${hue},45%,32%)"/>` +
    `${card(-20, "#ffce54")}${card(20, "#f0623f")}${card(0, "#fff6e3")}` +
    `<text x="150" y="124" text-anchor="middle" font-family="Georgia,serif" font-size="68" font-weight="700" ` +
    `fill="hsl(${hue},45%,25%)">&#${name.codePointAt(0) ?? 63};</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(drawing)}`;
}
