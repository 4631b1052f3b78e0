export default {
  "horses.tagline": "Roll two colours and be the first to grab the matching horse.",
  "horses.credit": "Horses is a game by Reiner Knizia (Egmont Polska).",

  "horses.variant.even": "Even it up",

  "horses.variant.even.note": "Whoever is ahead gets time added, so that small children can win too.",
};
