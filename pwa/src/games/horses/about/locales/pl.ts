export default {
  "horses.tagline": "Rzuć dwa kolory i złap pasującego konia przed innymi.",
  "horses.credit": "Autorem gry Horses jest Reiner Knizia (Egmont Polska).",

  "horses.variant.even": "Wyrównaj szanse",

  "horses.variant.even.note": "Kto prowadzi, ma doliczany czas, więc małe dzieci też mogą wygrać.",
};
