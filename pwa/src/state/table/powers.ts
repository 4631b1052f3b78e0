// What this device may do for a table. The server tells a viewer only of their own powers, and the one in charge
// here may be another: a table screen watches without a token, and a shared phone goes from hand to hand.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Table } from "../../api/schema";
import { screenHost } from "../me";
import { steady } from "../steady";
import type { Identity } from "../storage";
import type { Snapshot, Watching } from "./feed";
import type { Phone } from "./phone";
import type { TableSource } from "./source";

export interface Powers {
  /** Whoever here has the most say. */
  player: Identity;
  /** What the server has told them. */
  told: Pick<Table, "you_host" | "you_may" | "you_may_replace_from">;
}

export function followPowers(
  source: TableSource,
  snapshot: ReadonlySignal<Snapshot>,
  phone: Phone,
  { onScreen, signal: page }: Watching,
): ReadonlySignal<Powers | null> {
  const inCharge = computed(() => {
    const { table, viewer } = snapshot.value;
    if (onScreen) return screenHost.value;
    const staying = phone.staying.value;
    const atHostSeat = staying.find(({ seat }) => seat === table.host_seat);
    return atHostSeat?.player ?? (table.you_host ? viewer : (staying[0]?.player ?? viewer));
  });
  const isViewer = computed(() => inCharge.value?.id === snapshot.value.viewer?.id);
  /** All that powers depend on, so that they are not asked for at every move. */
  const grounds = steady(() => {
    const { status, host_seat, host_away, seats, options, waiting_since } = snapshot.value.table;
    const waits = options.pace === "live" && (onScreen || phone.isHere(host_seat)) ? null : waiting_since;
    return { player: inCharge.value, status, host_seat, host_away, seats, waits };
  });
  const asked = signal<Powers | null>(null);

  const stop = effect(() => {
    const { player } = grounds.value;
    if (!player || isViewer.value) return;
    let isWanted = true;
    function answer(powers: Powers | null) {
      if (isWanted) asked.value = powers;
    }
    source.view(player).then(
      (told) => answer({ player, told }),
      () => answer(null),
    );
    return () => {
      isWanted = false;
    };
  });
  page.addEventListener("abort", stop);

  return computed(() => {
    const player = inCharge.value;
    if (player && isViewer.value) return { player, told: snapshot.value.table };
    return asked.value?.player.id === player?.id ? asked.value : null;
  });
}
