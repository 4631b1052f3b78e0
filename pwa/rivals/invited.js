// In a lobby: who has been invited, and the rivals and programs that its host could invite.

/** @import { Scene } from "../table/page.js" */
/** @import { Opponent, Profile, Program } from "./types.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { every } from "../lib/time.js";
import { api } from "../net/api.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { nameOf, opponents, personPlate, recordInWords } from "./people.js";

const PROGRAMS_IN_THE_ROW = 3;
const LOOK_FOR_PROGRAMS_MS = 30_000;

export class Invitable {
  /** @type {Program[]} */
  #programs = [];
  /** @type {Opponent[]} */
  #people = [];
  /** @type {string | undefined} */
  #readFor;
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    every(LOOK_FOR_PROGRAMS_MS, () => this.#readPrograms().catch(complain), scene.signal);
  }

  /** Looks them up once this device has the host's powers, and gives what its offers depend on. */
  update() {
    const { host } = this.#scene.local;
    if (host && host.id !== this.#readFor)
      Promise.all([this.#readPrograms(), this.#readPeople()]).catch(complain);
    this.#readFor = host?.id;
    return [this.#programs, this.#people];
  }

  /** The programs that are online and play this game, to stand beside the built-in bots. */
  programButtons() {
    const programs = this.#notYetAsked(this.#programs);
    const buttons = programs.slice(0, PROGRAMS_IN_THE_ROW).map((program) => {
      const spoken = `${t("lobby.addBot")}: ${nameOf(program)}`;
      return button(nameOf(program), () => this.#invite(program), { kind: "small", icon: "program", spoken });
    });
    const showAll = () => this.#openList(t("invited.morePrograms"), programs, () => t("player.program"));
    if (programs.length > buttons.length)
      buttons.push(button(t("invited.morePrograms"), showAll, { kind: "small" }));
    return buttons.length > 0 && h("div", { class: "buttons" }, buttons);
  }

  peopleButton() {
    const people = this.#notYetAsked(this.#people);
    const showAll = () => this.#openList(t("invited.rival"), people, recordInWords);
    return people.length > 0 && button(t("invited.rival"), showAll, { kind: "small", icon: "plus" });
  }

  async #readPrograms() {
    const { client, local, signal } = this.#scene;
    if (!local.host || document.hidden) return;
    /** @type {{ programs: Program[] }} */
    const { programs } = await api("GET", "/programs", { signal });
    // The server puts the last seen first, which would shuffle the buttons.
    this.#programs = programs
      .filter(({ online, games }) => online && games.includes(client.table.game))
      .sort((one, other) => one.name.localeCompare(other.name));
    client.refresh();
  }

  async #readPeople() {
    const { client, local, signal } = this.#scene;
    if (!local.host || local.onScreen) return;
    this.#people = await opponents(local.host, signal);
    client.refresh();
  }

  /**
   * @template {Profile} Somebody
   * @param {Somebody[]} candidates
   */
  #notYetAsked(candidates) {
    const { table, invitations } = this.#scene.client;
    const asked = [...table.seats.map(({ player }) => player), ...invitations.map(({ to }) => to.id)];
    return candidates.filter(({ id }) => !asked.includes(id));
  }

  /** @param {Profile} somebody */
  #invite({ id }) {
    const { client, local } = this.#scene;
    return client.ask("POST", "/invitations", { as: local.host, body: { player: id } });
  }

  /**
   * @param {string} title
   * @param {Opponent[]} candidates
   * @param {(candidate: Opponent) => string} remark
   */
  #openList(title, candidates, remark) {
    const rows = candidates.map((candidate) => {
      const invite = () => this.#invite(candidate).then(() => sheet.close());
      const look = { kind: "small", spoken: `${t("invited.invite")}: ${nameOf(candidate)}` };
      return h(
        "li",
        null,
        personPlate(candidate, remark(candidate)),
        button(t("invited.invite"), invite, look),
      );
    });
    const sheet = openSheet(title, h("ul", { class: "rival-list" }, rows));
  }
}

/**
 * Rows for the list of seats.
 *
 * @param {Scene} scene
 */
export function invitedRows({ client }) {
  return client.invitations.map(({ to, declined }) =>
    h("li", { class: "invited" }, personPlate(to, t(declined ? "invited.declined" : "invited.waiting"))),
  );
}

/**
 * Whether a challenge will start by itself.
 *
 * @param {Scene} scene
 */
export function awaitsAnswers({ client }) {
  return (
    Boolean(client.table.options.start_when_answered) && client.invitations.some(({ declined }) => !declined)
  );
}
