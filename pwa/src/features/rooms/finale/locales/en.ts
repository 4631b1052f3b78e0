export default {
  "finale.manyWin": "{count} share the win!",
  "finale.won": { one: "Won {count} game", other: "Won {count} games" },
  "finale.played": { one: "Played {count} game", other: "Played {count} games" },
  "finale.save": "Save picture",
  "finale.share": "Share picture",
};
