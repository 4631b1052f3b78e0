// The room between games: the standings, the next game, who is here, and the way in.

/** @import { RoomStage } from "./types.js" */
/** @import { Scene } from "./page.js" */
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { invite } from "../lobby/invite.js";
import { iconButton } from "../ui/controls.js";
import { card, note, topBar } from "../ui/layout.js";
import { part } from "../ui/part.js";
import { membersCard } from "./members.js";
import { clubButtons, openMenu } from "./menu.js";
import { roomName } from "./names.js";
import { prepareSeats } from "./nonces.js";
import { pickerCard } from "./picker.js";
import { preview } from "./preview.js";
import { roundCard } from "./round.js";
import { standingsCard } from "./standings.js";

/**
 * @param {Scene} scene
 * @returns {RoomStage}
 */
export function openHall(scene) {
  const { root, client } = scene;
  const powers = () => [client.host?.id, client.isRealHost, client.mine.length];
  const looks = () => client.room.members.map(({ id, name, avatar }) => [id, name, avatar]);
  const bar = part(
    () => client.room.name,
    () =>
      topBar(
        roomName(client.room),
        iconButton("menu", t("room.menu"), () => openMenu(client)),
      ),
  );
  const standings = part(
    () => [client.room.series?.status, client.room.series?.standings],
    () => standingsCard(client),
  );
  const round = part(
    () => [client.round, looks(), client.room.members.map(({ playing }) => playing), powers()],
    () => roundCard(client),
  );
  const picker = part(
    () => [
      client.round?.status,
      client.room.series?.id,
      client.room.series?.status,
      client.room.members,
      client.room.voting,
      powers(),
    ],
    () => pickerCard(client),
  );
  const members = part(
    () => [client.room.members, powers()],
    () => membersCard(client),
  );
  const invitation = part(
    () => [client.room.join_url, client.room.open],
    () => {
      if (!client.room.open) return note(t("room.closedNote"));
      const element = card(t("invite.title"), invite(client.room, !client.onScreen));
      element.classList.add("lobby-invite");
      return element;
    },
  );
  const club = part(
    () => [client.room.series?.status, client.room.series?.id, powers()],
    () => !client.onScreen && clubButtons(client),
  );
  const lesson = preview(scene);
  const parts = [bar, standings, round, lesson, picker, members, invitation, club];
  const page = h(
    "main",
    { class: "page hall" },
    h("div", { class: "stack hall-games" }, round.element, lesson.element, standings.element, picker.element),
    h("div", { class: "stack hall-people" }, invitation.element, members.element, club.element),
  );
  fill(root, bar.element, page);
  const prepare = prepareSeats(client);

  return {
    update() {
      page.classList.toggle(
        "gathering",
        !client.room.series && (client.onScreen || client.room.members.length < 2),
      );
      for (const each of parts) each.update();
      prepare();
    },
  };
}
