import type { About } from "../../contract";

export default {
  name: "Victory",
  minPlayers: 2,
  maxPlayers: 6,
  age: 10,
  can: ["hints", "takebacks", "review", "lesson"],
  practiceBots: 2,
  length: { turns: [78, 166, 268, 379, 498], secondsATurn: 7 },
  milestone: "trick_won",
  variants: {
    short: {
      options: { track: { goal: 16, victory_squares: [3, 6, 9, 12] } },
      inPractice: true,
      turns: [45, 90, 142, 192, 224],
    },
  },
  optionsInWords: ({ track }, t) => (track?.goal ? [t("victory.options.track", { count: track.goal })] : []),
  settings: ["oneTouch"],
} satisfies About;
