// Reactions, which need no reading: the buttons that send them, and their floating up on every screen.

/** @import { Scene } from "../table/page.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { announce } from "../ui/toast.js";

const FLOAT_MS = 3200;
const LANES = 5;

/** @type {Record<string, string>} */
export const REACTIONS = { wave: "👋", laugh: "😂", wow: "😮", clap: "👏", oops: "🙈", good_game: "🤝" };

/** @type {(HTMLElement | undefined)[]} */
const lanes = [];
let floated = 0;

/** @param {(reaction: string) => Promise<unknown>} send */
export function reactionButtons(send) {
  const buttons = Object.entries(REACTIONS).map(([reaction, picture]) =>
    button(picture, () => send(reaction), { spoken: t(`reaction.${reaction}`) }),
  );
  return h("div", { class: "reactions", role: "group", "aria-label": t("talk.reactions") }, buttons);
}

/**
 * For the top bar of a table in play, unless its talk is muted.
 *
 * @param {Scene} scene
 */
export function quickReactions({ client, talk, signal }) {
  const element = reactionButtons((reaction) => talk.send({ reaction }));
  const update = () => (element.hidden = !talk.isOpen || talk.isMuted);
  talk.addEventListener("change", update, { signal });
  client.addEventListener("shown", update, { signal });
  update();
  return element;
}

/**
 * @param {string} reaction
 * @param {string} name
 */
export function float(reaction, name) {
  if (!(reaction in REACTIONS)) return;
  // Every other lane, from the middle, so that two in a row do not touch.
  const lane = (2 * ++floated) % LANES;
  const attributes = {
    class: "floating-reaction",
    "aria-hidden": true,
    style: { "--lane": (lane + 0.5) / LANES },
  };
  const element = h("div", attributes, h("span", null, REACTIONS[reaction]), h("bdi", null, name));
  lanes[lane]?.remove();
  lanes[lane] = element;
  // An open sheet covers the rest of the page.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), FLOAT_MS);
  announce(t("talk.said", { name, text: t(`reaction.${reaction}`) }));
}
