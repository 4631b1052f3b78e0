// Who is on this device at one table, and whose hand it may show.

/** @import { Player, Table } from "../types.js" */
/** @import { TableClient } from "./client.js" */
import { noteTable, stored, tableNotes } from "../lib/storage.js";
import { refreshPlayers } from "../net/players.js";

/** @typedef {{ player: Player, seat: number }} LocalSeat */

export class LocalPlayers {
  /** @type {LocalSeat[]} The seats whose players are on this device, its owner's first. */
  seated = [];
  /** @type {LocalSeat[]} The seats that were handed to another device, and can be taken back. */
  handedOver = [];
  /** @type {Player | null} The player on this device who has the host's powers. */
  host = null;
  /** Whether this device has held a seat since the page was opened. */
  hasSat = false;

  #client;
  /** @type {string | null} The id of whoever has lifted the cover. */
  #holder = null;
  /** Several have shared the phone in this game, so that anybody may be looking. */
  #hidesHands = false;
  /** @type {number | null | undefined} */
  #hostSeat;
  /** @type {Set<string>} */
  #guestsAskedFor = new Set();

  /**
   * @param {TableClient} client
   * @param {boolean} onScreen a table screen watches without a token, so it is never sent a secret
   */
  constructor(client, onScreen) {
    this.#client = client;
    this.onScreen = onScreen;
  }

  get isShared() {
    return this.seated.length > 1;
  }

  /** Waits for the table to change, and gives it as this device may show it. */
  async nextView() {
    const client = this.#client;
    while (true) {
      const table = await client.changed();
      if (this.onScreen) {
        await this.#findScreenHost(table);
        return table;
      }
      await this.#learnGuests(table);
      this.#findPlayers(table);
      const viewer = this.#rightViewer();
      if (viewer?.token === client.viewer?.token) return this.censor(table);
      client.viewAs(viewer);
    }
  }

  /**
   * @param {Table} table
   * @returns {Table} as a spectator sees it, unless its hand is that of whoever holds the phone
   */
  censor(table) {
    if (!this.#hidesHands || this.#holder !== null) return table;
    return { ...table, you: null, legal_moves: [], state: table.state && { ...table.state, hand: null } };
  }

  /** Whom the phone must be passed to: who is to act, or the last one left of those who shared it. */
  nextHolder() {
    if (!this.#hidesHands) return undefined;
    const { to_act, seats } = this.#client.table;
    const staying = this.staying();
    const next = staying.filter(
      ({ seat }) => staying.length === 1 || (to_act.includes(seat) && !seats[seat].stand_in),
    );
    return next.find(({ player }) => player.id === this.#holder) ?? next[0];
  }

  /** Whether a hand is open that its player has no more use for, and that another here could see. */
  mustCover() {
    return this.#holder !== null && this.nextHolder()?.player.id !== this.#holder;
  }

  /** @param {Player | null} player */
  passTo(player) {
    this.#holder = player?.id ?? null;
    this.#client.refresh();
  }

  /** Those here who have neither left the table nor resigned. */
  staying() {
    const { seats } = this.#client.table;
    return this.seated.filter(({ seat }) => !seats[seat].left && !seats[seat].resigned);
  }

  #rightViewer() {
    const wanted = this.#hidesHands && (this.#holder ?? this.#client.viewer?.id);
    const local = this.seated.find(({ player }) => player.id === wanted) ?? this.seated[0];
    return local?.player ?? stored().player;
  }

  /** @param {Table} table */
  #findPlayers(table) {
    const { viewer } = this.#client;
    this.seated = onThisDevice([...table.seats, ...table.guests]);
    this.hasSat ||= this.seated.length > 0;
    const atHostSeat = this.seated.find(({ seat }) => seat === table.host_seat);
    this.host = table.you_host ? viewer : (atHostSeat?.player ?? null);

    const everSeated = ["playing", "scoring"].includes(table.status) ? remember(table.id, this.seated) : [];
    const former = everSeated.filter(({ player }) => player !== viewer?.id && !this.#isSeated(player));
    if (viewer && table.you_former_seat !== null)
      former.push({ seat: table.you_former_seat, player: viewer.id });
    this.handedOver = onThisDevice(former);

    this.#hidesHands = everSeated.length > 1;
    if (!this.#hidesHands || !this.#isSeated(this.#holder)) this.#holder = null;
  }

  /** @param {string | null} id */
  #isSeated(id) {
    return this.seated.some(({ player }) => player.id === id);
  }

  /**
   * A guest may have been added on another of the owner's devices.
   *
   * @param {Table} table
   */
  async #learnGuests(table) {
    const known = [...this.#guestsAskedFor, ...stored().guests.map(({ id }) => id)];
    const strangers = table.guests.filter(({ player }) => !known.includes(player));
    for (const { player } of strangers) this.#guestsAskedFor.add(player);
    if (strangers.length > 0) await refreshPlayers();
  }

  /** @param {Table} table */
  async #findScreenHost({ host_seat }) {
    const { screen } = stored();
    if (!screen || host_seat === this.#hostSeat) return;
    this.#hostSeat = host_seat;
    const { you_host } = await this.#client.ask("GET", "", { as: screen });
    this.host = you_host ? screen : null;
  }
}

/**
 * @param {{ seat: number, player: string | null }[]} seats
 * @returns {LocalSeat[]}
 */
function onThisDevice(seats) {
  const { player, guests } = stored();
  return (player ? [player, ...guests] : guests).flatMap((player) => {
    const found = seats.find((each) => each.player === player.id);
    return found ? { player, seat: found.seat } : [];
  });
}

/**
 * Everybody who has played this game here. The server tells a viewer only of their own former seat.
 *
 * @param {string} tableId
 * @param {LocalSeat[]} seated
 */
function remember(tableId, seated) {
  const noted = tableNotes(tableId).localSeats ?? [];
  const added = seated
    .filter(({ player }) => !noted.some((each) => each.player === player.id))
    .map(({ seat, player }) => ({ seat, player: player.id }));
  if (added.length > 0) noteTable(tableId, { localSeats: [...noted, ...added] });
  return [...noted, ...added];
}
