export default {
  "horses.tagline": "Slå två färger och ta hästen som passar före alla andra.",
  "horses.credit": "Horses är ett spel av Reiner Knizia (Egmont Polska).",

  "horses.variant.even": "Jämna ut",

  "horses.variant.even.note": "Den som leder får tid tillagd, så att små barn också kan vinna.",
};
