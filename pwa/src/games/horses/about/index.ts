import type { About } from "../../contract";

export default {
  name: "Horses",
  minPlayers: 2,
  maxPlayers: 4,
  age: 5,
  can: ["handicaps", "race", "review", "lesson"],
  practiceBots: 1,
  length: { turns: [16, 16, 16], secondsATurn: 12 },
  milestone: "round_settled",
  variants: { even: { options: { even_up: true } } },
} satisfies About;
