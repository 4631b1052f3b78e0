/** @import { GameId } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { learn } from "../games/shared/tips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { linkButton } from "../ui/controls.js";

/** @param {GameId} id */
function topicOf(id) {
  return `${id}.lesson`;
}

/**
 * @param {GameId} id
 * @param {string} [kind]
 */
export function lessonLink(id, kind) {
  return linkButton(t("lesson.take"), `/lesson/${id}`, { kind, icon: "play" });
}

/** @param {GameId} id a game whose lesson this device has taken or passed by */
export function settleLessonOffer(id) {
  learn(topicOf(id));
}

/** @param {GameId} id */
export function lessonOffer(id) {
  if (stored().learnt?.includes(topicOf(id))) return null;
  const question = h("strong", null, t("lesson.offer", { game: GAMES[id].name }));
  return [h("p", null, question, " ", t("lesson.offer.why")), lessonLink(id, "primary")];
}
