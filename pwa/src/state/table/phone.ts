// Who is on this device at one table, and whose hand it may show.

import { computed, effect, type ReadonlySignal, type Signal } from "@preact/signals";
import { pageVisible } from "../../api/link";
import type { Table } from "../../api/schema";
import { guests, owner, visitors } from "../me";
import { steady } from "../steady";
import { type Identity, noteTable, tableNotes } from "../storage";
import type { Watching } from "./feed";
import { isInPlay } from "./history";

export interface LocalSeat {
  player: Identity;
  seat: number;
}

/** Whose token to read a table with: that of whoever has lifted the cover, and otherwise the first here. */
export function viewerFor(table: Table, lifted: string | null, present: Identity | null): Identity | null {
  const seated = seatedAt(table);
  const wanted = isInPlay(table) && (lifted ?? present?.id);
  return (seated.find(({ player }) => player.id === wanted) ?? seated[0])?.player ?? owner.value;
}

export class Phone {
  /** The seats whose players are on this device, its owner's first. */
  readonly seated = steady(() => (this.watching.onScreen ? [] : seatedAt(this.view.value)));
  /** Those who have neither left the table nor resigned. */
  readonly staying = steady(() => {
    const { seats } = this.view.value;
    return this.seated.value.filter(({ seat }) => !seats[seat].left && !seats[seat].resigned);
  });
  /** Those who have played this game here, and whose seats have been handed to another device since. */
  readonly unseated = steady(() =>
    onThisDevice(this.#everSeated.value).filter(({ player }) => !this.#sits(player.id)),
  );
  readonly isShared = computed(() => this.seated.value.length > 1);
  /** Whether this device has held a seat since the page was opened. */
  readonly hasSat = computed(() => (this.#hasSat ||= this.seated.value.length > 0));
  /** Several have shared the phone in this game, so anybody may be looking. */
  readonly hidesHands = computed(() => this.#everSeated.value.length > 1);
  /** Who has lifted the cover. */
  readonly holder = computed(() => this.seated.value.find(({ player }) => player.id === this.lifted.value));
  /** Who here is asked to agree to a takeback now. They are asked one at a time. */
  readonly asked = computed(() => {
    const waiting = this.seated.value.filter(({ seat }) =>
      this.view.value.takeback?.waiting_for.includes(seat),
    );
    return waiting.find((each) => each === this.holder.value) ?? waiting.at(0);
  });

  /** The server tells a viewer only of their own former seat, so the device remembers the rest. */
  readonly #everSeated = steady(() => {
    const { id, status } = this.view.value;
    if (this.watching.onScreen || !isInPlay({ status })) return [];
    const noted = tableNotes(id).localSeats ?? [];
    const added = this.seated.value.filter(({ player }) => !noted.some((each) => each.player === player.id));
    return [...noted, ...added.map(({ seat, player }) => ({ seat, player: player.id }))];
  });
  #hasSat = false;

  /** @param lifted the id of whoever has lifted the cover */
  constructor(
    private readonly view: ReadonlySignal<Table>,
    private readonly lifted: Signal<string | null>,
    private readonly watching: Watching,
  ) {
    const stops = [
      this.hasSat.subscribe(() => {}),
      this.#everSeated.subscribe(
        (localSeats) => localSeats.length > 0 && noteTable(view.value.id, { localSeats }),
      ),
      effect(() => {
        // A phone that was put away may be picked up by anybody.
        if (!this.hidesHands.value || !this.holder.value || !pageVisible.value) this.cover();
        else if (this.asked.value) this.address(this.asked.value);
      }),
    ];
    watching.signal.addEventListener("abort", () => stops.map((stop) => stop()));
  }

  isHere(seat: number | null): boolean {
    return this.seated.value.some((each) => each.seat === seat);
  }

  /** The table as a spectator sees it, unless its hand is that of whoever holds the phone. */
  cut(table: Table): Table {
    if (!this.hidesHands.value || table.you === this.holder.value?.seat) return table;
    return withoutHand(table);
  }

  /** Who may lift the cover: who is to act, or the last one left of those who shared the phone. */
  nextHolder({ to_act, seats }: Table): LocalSeat | undefined {
    if (!this.hidesHands.value) return undefined;
    const [staying, asked] = [this.staying.value, this.asked.value];
    const next = staying
      .filter(({ seat }) => staying.length === 1 || (to_act.includes(seat) && !seats[seat].stand_in))
      .filter(({ seat }) => !asked || asked.seat === seat);
    return next.find(({ seat }) => seat === this.holder.value?.seat) ?? next.at(0);
  }

  /** Whether a hand is open that its player has no more use for. */
  isSpent(table: Table): boolean {
    return this.holder.value !== undefined && this.nextHolder(table)?.seat !== this.holder.value.seat;
  }

  lift({ player }: LocalSeat): void {
    this.lifted.value = player.id;
  }

  cover(): void {
    this.lifted.value = null;
  }

  /**
   * Whatever asks one of the people here something, or acts for them, goes through this: it covers anybody
   * else's hand, which then stays covered until its owner lifts the cover again.
   */
  address({ player }: Pick<LocalSeat, "player">): Identity {
    if (this.lifted.peek() !== player.id) this.cover();
    return player;
  }

  #sits(id: string) {
    return this.seated.value.some(({ player }) => player.id === id);
  }
}

export function withoutHand(table: Table): Table {
  const covered = table.words?.covered;
  if (covered) {
    const words = { facts: covered.facts, labels: [], covered: null };
    return { ...table, you: null, legal_moves: [], state: covered.state, words };
  }
  const state = table.state && "hand" in table.state ? { ...table.state, hand: null } : table.state;
  return { ...table, you: null, legal_moves: [], state };
}

function seatedAt(table: Table) {
  return onThisDevice([...table.seats, ...table.guests]);
}

function onThisDevice(seats: { seat: number; player: string | null }[]): LocalSeat[] {
  const everybody = [...(owner.value ? [owner.value] : []), ...guests.value, ...visitors.value];
  return everybody.flatMap((player) => {
    const found = seats.find((each) => each.player === player.id);
    return found ? { player, seat: found.seat } : [];
  });
}
