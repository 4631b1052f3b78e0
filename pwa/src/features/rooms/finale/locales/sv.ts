export default {
  "finale.manyWin": "{count} delar på segern!",
  "finale.won": { one: "Vann {count} parti", other: "Vann {count} partier" },
  "finale.played": { one: "Spelade {count} parti", other: "Spelade {count} partier" },
  "finale.save": "Spara bild",
  "finale.share": "Dela bild",
};
