// The link to one room, and who on this device is in it.

/** @import { Player } from "../types.js" */
/** @import { Room, RoundTable } from "./types.js" */
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { followFeed } from "../net/feed.js";

/** Fires "change" when `room` is replaced, or its viewer chooses what to look at. */
export class RoomClient extends EventTarget {
  room = /** @type {Room} */ ({});
  /** @type {{ round: string, view: string | null } | null} */
  #choice = null;

  /**
   * @param {string} id
   * @param {{ onScreen: boolean, signal: AbortSignal }} options
   */
  constructor(id, { onScreen, signal }) {
    super();
    const { player, screen } = stored();
    this.path = `/rooms/${id}`;
    this.onScreen = onScreen;
    this.signal = signal;
    this.viewer = onScreen ? (screen ?? player) : player;
  }

  follow() {
    return followFeed(`${this.path}/feed`, { as: this.viewer, signal: this.signal }, (items) => {
      for (const item of items) if (item.type === "room") this.room = item.room;
      if (items.length > 0) this.dispatchEvent(new Event("change"));
    });
  }

  /** @returns {Player[]} the members who play on this phone, its owner first */
  get mine() {
    const { player, guests } = stored();
    const here = this.onScreen || !player ? [] : [player, ...guests];
    return here.filter(({ id }) => this.member(id));
  }

  /** Whoever here has the host's powers. */
  get host() {
    const { you_host, host_away } = this.room;
    return you_host ? this.viewer : (this.mine.find(({ id }) => host_away || this.member(id)?.host) ?? null);
  }

  /** Whether they may also remove members and change hosts, which nobody may do for an absent host. */
  get isRealHost() {
    return this.room.you_screen || Boolean(this.host && this.member(this.host.id)?.host);
  }

  /** The open series' latest round. */
  get round() {
    const { series } = this.room;
    return series?.status === "open" ? series.round : null;
  }

  get roundKey() {
    return `${this.room.series?.id} ${this.round?.number}`;
  }

  /** What the viewer has asked to see during this round: "room", or a table's id. */
  get choice() {
    return this.#choice?.round === this.roundKey ? this.#choice.view : null;
  }

  /** @param {string | null} view */
  choose(view) {
    this.#choice = { round: this.roundKey, view };
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} id */
  member(id) {
    return this.room.members.find((member) => member.id === id);
  }

  /** @param {RoundTable} table */
  seatedAt(table) {
    return this.mine.filter(({ id }) => table.players.includes(id));
  }

  /**
   * As the host, unless another is given. The feed brings its effect.
   *
   * @param {string} method
   * @param {string} path under this room's own
   * @param {unknown} [body]
   * @param {Player | null} [as]
   */
  ask(method, path, body, as = this.host ?? this.viewer) {
    return api(method, this.path + path, { as, body, signal: this.signal });
  }
}
