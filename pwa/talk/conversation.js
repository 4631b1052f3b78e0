// The talk at one table, from its lobby to its result. What is unread, and whether it is muted, is the
// server's word, so that all of a player's devices agree.

/** @import { TableClient } from "../table/client.js" */
/** @import { LocalPlayers } from "../table/local-players.js" */
/** @import { FeedItem, Player } from "../types.js" */
/** @import { Message, Messages } from "./types.js" */
import { GAMES } from "../games/catalogue.js";
import { isolate, t } from "../lib/i18n.js";
import { noteTable, stored, tableNotes } from "../lib/storage.js";
import { api, reword } from "../net/api.js";
import { secondsUntil } from "../net/clock.js";
import { seatName } from "../ui/seats.js";
import { announce, complain, toast } from "../ui/toast.js";
import { float } from "./reactions.js";

// A phone that wakes up is not showered with all that it slept through.
const FRESH_SECONDS = 30;
const LETTERS_IN_A_TOAST = 80;

/** Fires "change" when `unread` or `isMuted` may have changed, and "said" when anybody says something. */
export class Conversation extends EventTarget {
  unread = 0;
  /** What has been typed and not sent. */
  draft = "";
  isBeingRead = false;

  #client;
  #local;
  #heard;
  #counts = 0;

  /**
   * @param {TableClient} client one that has shown its first table
   * @param {LocalPlayers} local
   */
  constructor(client, local) {
    super();
    this.#client = client;
    this.#local = local;
    this.#heard = client.messages.length;
    client.addEventListener("news", () => this.#hear().catch(complain));
    if (client.messages.some((message) => this.#isForMe(message))) this.#countUnread().catch(complain);
  }

  /** Whether somebody here has a seat, and there is anybody to talk to or anything to read. */
  get isOpen() {
    const { table, messages } = this.#client;
    const { seated } = this.#local;
    const people = table.seats.filter(({ bot, deleted }) => !bot && !deleted);
    return seated.length > 0 && (people.length > seated.length || messages.some(({ text }) => text));
  }

  get isMuted() {
    return Boolean(tableNotes(this.#client.table.id).muted);
  }

  /** @param {Message} message */
  isMine({ seat }) {
    return this.#local.seated.some((each) => each.seat === seat);
  }

  /** @param {Message} message */
  writerOf({ seat, name }) {
    const { seats } = this.#client.table;
    // A lobby renumbers its seats, and a seat can change hands.
    return seat !== null && seats[seat]?.name === name ? seatName(seats, seat) : isolate(name);
  }

  /**
   * @param {{ text: string } | { reaction: string }} body
   * @param {Player} [writer] by default, whoever holds the phone
   */
  send(body, writer = this.holder()) {
    return this.#client
      .ask("POST", "/messages", { as: writer, body })
      .catch(reword("rate_limited", "too_fast"));
  }

  holder() {
    const { seated } = this.#local;
    return (seated.find(({ player }) => player.id === this.#client.viewer?.id) ?? seated[0])?.player;
  }

  /**
   * Fetches the messages after one, which marks them all as read.
   *
   * @param {string} after a message's id
   */
  async read(after) {
    /** @type {Message[]} */
    const found = [];
    for (let cursor = /** @type {string | null} */ (after); cursor !== null; ) {
      /** @type {Messages} */
      const page = await this.#client.ask("GET", `/messages?cursor=${cursor}`, { as: stored().player });
      found.push(...page.messages);
      noteTable(this.#client.table.id, { muted: page.muted });
      cursor = page.next;
    }
    this.#counts++;
    this.#setUnread(0);
    return found;
  }

  /** @param {boolean} muted */
  async mute(muted) {
    await this.#client.ask("PATCH", "/messages", { as: stored().player, body: { muted } });
    noteTable(this.#client.table.id, { muted });
    this.dispatchEvent(new Event("change"));
  }

  async #hear() {
    const news = this.#client.messages.slice(this.#heard);
    if (news.length === 0) return;
    this.#heard += news.length;
    this.dispatchEvent(new Event("said"));
    const fresh = news.filter(({ at }) => -secondsUntil(at) < FRESH_SECONDS);
    for (const message of fresh) {
      const isWanted = this.#local.onScreen || !this.isMuted || this.isMine(message);
      if (message.reaction && isWanted) float(message.reaction, this.writerOf(message));
    }
    if (this.isBeingRead || !news.some((message) => this.#isForMe(message))) return;
    await this.#countUnread();
    const latest = fresh.findLast((message) => this.#isForMe(message));
    if (latest && this.unread > 0) this.#preview(latest);
  }

  /** @param {Message} message */
  #isForMe(message) {
    return message.text !== null && !this.isMine(message);
  }

  /** Reading the messages would mark them, so the count is taken from the player's feed. */
  async #countUnread() {
    const { table, signal } = this.#client;
    const mine = ++this.#counts;
    /** @type {{ items: FeedItem[] }} */
    const { items } = await api("GET", "/me/feed?wait=0", { as: stored().player, signal });
    if (mine === this.#counts)
      this.#setUnread(items.find((item) => item.type === "inbox")?.unread[table.id] ?? 0);
  }

  /** @param {number} count */
  #setUnread(count) {
    this.unread = count;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Message} message */
  #preview(message) {
    const { game, status } = this.#client.table;
    const letters = Array.from(new Intl.Segmenter().segment(message.text ?? ""), ({ segment }) => segment);
    const text =
      letters.slice(0, LETTERS_IN_A_TOAST).join("") + (letters.length > LETTERS_IN_A_TOAST ? "…" : "");
    // A toast would cover the dice.
    const say = GAMES[game].race && status === "playing" ? announce : toast;
    say(t("talk.said", { name: this.writerOf(message), text }));
  }
}
