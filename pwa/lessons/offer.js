/** @import { GameId } from "../types.js" */
import { GAMES } from "../games/catalogue.js";
import { learn } from "../games/shared/tips.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stored } from "../lib/storage.js";
import { button, linkButton } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";

/** @param {GameId} id */
export function lessonTopic(id) {
  return `${id}.lesson`;
}

/**
 * @param {GameId} id
 * @param {string} [kind]
 */
export function lessonLink(id, kind) {
  return linkButton(t("lesson.take"), `/lesson/${id}`, { kind, icon: "play" });
}

/**
 * Goes on to practice, but offers the lesson first on a device that has neither taken nor declined it.
 *
 * @param {GameId} id
 * @param {() => unknown} practise
 */
export function offerLessonFirst(id, practise) {
  if (stored().learnt?.includes(lessonTopic(id))) return practise();
  const decline = button(t("lesson.decline"), () => {
    learn(lessonTopic(id));
    return practise();
  });
  return openSheet(
    t("lesson.offer", { game: GAMES[id].name }),
    h("p", null, t("lesson.offer.why")),
    h("div", { class: "buttons" }, decline, lessonLink(id, "primary")),
  );
}
