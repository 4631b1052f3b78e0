import type { About } from "../../contract";

export default {
  name: "Kraby",
  minPlayers: 2,
  maxPlayers: 4,
  age: 7,
  can: ["hints", "takebacks", "review", "lesson"],
  practiceBots: 1,
  length: { turns: [80, 120, 120], secondsATurn: 15 },
  milestone: "tile_slid",
} satisfies About;
