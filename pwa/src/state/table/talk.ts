// The talk at one table, from its lobby to its result. What is unread, and whether it is muted, is the
// server's word, so that all of a player's devices agree.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { api, reword } from "../../api/client";
import type { Message, NewMessage, News } from "../../api/schema";
import { owner } from "../me";
import { type Identity, noteTable, tableNotes } from "../storage";
import type { Snapshot } from "./feed";
import type { Phone } from "./phone";
import { aboutTable } from "./server-table";

export class Talk {
  readonly unread = signal(0);
  /** What has been typed and not sent. */
  readonly draft = signal("");
  readonly isMuted = computed(() => Boolean(tableNotes(this.#id).muted));
  /** Whether somebody here has a seat, and there is anybody to talk to or anything to read. */
  readonly isOpen = computed(() => {
    const here = this.phone.seated.value.length;
    const people = this.snapshot.value.table.seats.filter(({ bot, deleted }) => !bot && !deleted);
    return here > 0 && (people.length > here || this.heard.value.some(({ text }) => text));
  });
  isBeingRead = false;

  readonly #id: string;
  /** Only the latest count is believed. */
  #counts = 0;

  /** @param heard all that the table's feed has brought, each once */
  constructor(
    private readonly snapshot: ReadonlySignal<Snapshot>,
    readonly heard: ReadonlySignal<readonly Message[]>,
    private readonly phone: Phone,
    private readonly page: AbortSignal,
  ) {
    this.#id = snapshot.peek().table.id;
  }

  /** Who writes, unless they say otherwise: whoever held the phone last. */
  get writer(): Identity | undefined {
    const seated = this.phone.seated.value;
    return (seated.find(({ player }) => player.id === this.snapshot.value.viewer?.id) ?? seated.at(0))
      ?.player;
  }

  isForMe({ text, seat }: Message): boolean {
    return text !== null && !this.phone.isHere(seat);
  }

  send(body: NewMessage, as = this.writer): Promise<Message> {
    return api
      .post("/tables/{table_id}/messages", { ...this.#asOwner, as, body })
      .catch(reword("rate_limited", "too_fast"));
  }

  /** Fetches the messages after the one with this id, which marks them all as read. */
  async read(after: string): Promise<Message[]> {
    const found: Message[] = [];
    for (let cursor: string | null = after; cursor !== null; ) {
      const page = await this.#page(cursor);
      found.push(...page.messages);
      noteTable(this.#id, { muted: page.muted });
      cursor = page.next;
    }
    this.#counts++;
    this.unread.value = 0;
    return found;
  }

  async mute(muted: boolean): Promise<void> {
    await api.patch("/tables/{table_id}/messages", { ...this.#asOwner, body: { muted } });
    noteTable(this.#id, { muted });
  }

  /** Reading the messages would mark them, so the count is taken from the player's feed. */
  async countUnread(): Promise<void> {
    const mine = ++this.#counts;
    const params = { query: { wait: 0 } };
    const { items } = (await api.get("/me/feed", { as: owner.peek(), params, signal: this.page })) as News;
    if (mine === this.#counts)
      this.unread.value = items.find((item) => item.type === "inbox")?.unread[this.#id] ?? 0;
  }

  #page(cursor: string) {
    const params = { ...aboutTable(this.#id), query: { cursor } };
    return api.get("/tables/{table_id}/messages", { ...this.#asOwner, params });
  }

  get #asOwner() {
    return { as: owner.peek(), params: aboutTable(this.#id), signal: this.page };
  }
}
