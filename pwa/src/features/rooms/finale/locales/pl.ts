export default {
  "finale.manyWin": "Wspólne zwycięstwo! Zwycięzców: {count}",
  "finale.won": {
    one: "{count} wygrana gra",
    few: "{count} wygrane gry",
    many: "{count} wygranych gier",
    other: "{count} wygrane gry",
  },
  "finale.played": {
    one: "{count} rozegrana gra",
    few: "{count} rozegrane gry",
    many: "{count} rozegranych gier",
    other: "{count} rozegrane gry",
  },
  "finale.save": "Zapisz obrazek",
  "finale.share": "Udostępnij obrazek",
};
