import { serverNow } from "../api/clock";
import type { Reason, Seat, Table } from "../api/schema.d";
import { colourOf, seatName } from "../ui/names";
import { toast } from "../ui/toast";
import { hasMessage, t } from "../ui/words";
import type { Context, Game, Params } from "./contract";
import { cue } from "./cues";

/** What a game's words and pages need, for a table with these seats. It sends no moves. */
export function contextFor(seats: Seat[], overrides?: Partial<Context>): Context {
  return {
    mode: "player",
    t,
    seatName: (seat) => seatName(seats, seat),
    seatColour: (seat) => colourOf(seats, seat),
    presence: () => null,
    play: async () => false,
    serverNow,
    say: toast,
    cue,
    teaching: false,
    ...overrides,
  };
}

/** A hint's reason or a refusal in the game's own words, or null if it has none for that code. */
export function reasonInWords(
  game: Game,
  table: Pick<Table, "game" | "seats">,
  kind: "hint" | "refusal",
  { code, params }: Pick<Reason, "code" | "params">,
) {
  const key = `${table.game}.${kind}.${code}`;
  if (!hasMessage(key)) return null;
  const plain: Params = {};
  for (const [name, value] of Object.entries(params)) {
    plain[name] = typeof value === "number" ? value : String(value);
  }
  return t(key, game.words?.(plain, contextFor(table.seats)) ?? plain);
}
