export default {
  "victory.tagline": "Win tricks, change the trumps and race your pawn to the goal.",
  "victory.credit": "Victory closely matches Trumpet, a game by Phil Orbanes.",

  "victory.variant.short": "Short track",

  "victory.variant.short.note": "16 squares instead of 28.",
  "victory.options.track": { one: "{count} square to the goal", other: "{count} squares to the goal" },
};
