// The button with the unread mark, and the sheet behind it.

/** @import { Scene } from "../table/page.js" */
/** @import { Message } from "./types.js" */
import { h, setAttributes } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { momentOf } from "../lib/time.js";
import { field, form, iconButton, select, submit, toggle } from "../ui/controls.js";
import { seatName } from "../ui/seats.js";
import { openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { REACTIONS, reactionButtons } from "./reactions.js";

const LONGEST_TEXT = 500;

/**
 * For a top bar. It is hidden while there is nobody to talk to.
 *
 * @param {Scene} scene
 */
export function talkButton(scene) {
  const { client, talk, signal } = scene;
  const element = iconButton("talk", t("talk.title"), () => openTalk(scene));
  element.classList.add("extra");
  function update() {
    const { unread, isOpen } = talk;
    const label = unread ? `${t("talk.title")}: ${t("talk.unread", { count: unread })}` : t("talk.title");
    setAttributes(element, { hidden: !isOpen, "aria-label": label, "data-unread": unread || null });
  }
  talk.addEventListener("change", update, { signal });
  client.addEventListener("shown", update, { signal });
  update();
  return element;
}

/** @param {Scene} scene */
export function openTalk(scene) {
  const { client, local, talk } = scene;
  const closed = new AbortController();
  const list = h("div", { class: "talk-log", role: "log", tabindex: 0, "aria-label": t("talk.messages") });
  const nothingYet = h("p", { class: "muted", hidden: true }, t("talk.empty"));
  const muting = toggle(t("talk.mute"), talk.isMuted, {
    note: t("talk.muteNote"),
    onChange: (on) => talk.mute(on),
  });
  /** @type {[string, string][]} */
  const names = local.seated.map(({ player, seat }) => [player.id, seatName(client.table.seats, seat)]);
  const from = select(names, talk.holder()?.id, {});
  const writer = () => local.seated.find(({ player }) => player.id === from.value)?.player;
  let lastRead = "0";
  let reading = Promise.resolve();

  async function readOn() {
    if (closed.signal.aborted) return;
    const news = await talk.read(lastRead);
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < list.clientHeight / 2;
    lastRead = news.at(-1)?.id ?? lastRead;
    list.append(...news.map((message) => bubble(scene, message)));
    nothingYet.hidden = list.hasChildNodes();
    if (isAtEnd || news.some((message) => talk.isMine(message))) list.scrollTop = list.scrollHeight;
    for (const input of muting.querySelectorAll("input")) input.checked = talk.isMuted;
  }

  function catchUp() {
    reading = reading.then(readOn).catch(complain);
  }

  /** @param {string} reaction */
  function react(reaction) {
    sheet.close();
    return talk.send({ reaction }, writer());
  }

  const sheet = openSheet(
    t("talk.title"),
    h("div", { class: "talk-history" }, list, nothingYet),
    local.isShared && field(t("talk.from"), from),
    reactionButtons(react),
    textForm(scene, (text) => talk.send({ text }, writer())),
    muting,
  );
  talk.isBeingRead = true;
  talk.addEventListener("said", catchUp, { signal: closed.signal });
  sheet.addEventListener("close", () => {
    talk.isBeingRead = false;
    closed.abort();
  });
  catchUp();
}

/**
 * @param {Scene} scene
 * @param {(text: string) => Promise<unknown>} send
 */
function textForm({ talk }, send) {
  const typing = { autocomplete: "off", enterkeyhint: "send", dir: "auto" };
  const input = h("input", { name: "text", value: talk.draft, required: true, ...typing });
  function noteDraft() {
    talk.draft = input.value;
    // Unlike maxlength, this cuts nothing off a pasted text, and counts as the server does.
    const count = [...input.value.trim()].length;
    input.setCustomValidity(count > LONGEST_TEXT ? t("talk.tooLong", { most: LONGEST_TEXT, count }) : "");
  }
  input.addEventListener("input", noteDraft);
  noteDraft();

  /** @param {Record<string, string>} values */
  async function say({ text }) {
    const typed = input.value;
    if (text) await send(text);
    // On a slow link, the next message may have been begun.
    if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
    noteDraft();
  }
  return form(say, { class: "inline-form" }, field(t("talk.message"), input), submit(t("talk.send"), "gold"));
}

/**
 * @param {Scene} scene
 * @param {Message} message
 */
function bubble({ talk }, message) {
  const { at, text, reaction } = message;
  const when = h("time", { datetime: at }, momentOf(at));
  const picture = reaction !== null &&
    reaction in REACTIONS && {
      class: "reaction",
      role: "img",
      "aria-label": t(`reaction.${reaction}`),
    };
  return h(
    "div",
    { class: ["bubble", talk.isMine(message) && "mine"] },
    h("small", null, h("bdi", null, talk.writerOf(message)), " · ", when),
    picture ? h("p", picture, REACTIONS[reaction]) : h("p", { dir: "auto" }, text),
  );
}
