export default {
  "tip.close": "Stäng tipset",
  "plain.own": "Bara du ser detta",
  "plain.none": "inget",
  "plain.moved": "{name} gör ett drag.",
  "plain.waiting": "På tur: {names}",
  "error.not_fetched": "Det gick inte att hämta från servern.",
};
