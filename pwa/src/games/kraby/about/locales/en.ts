export default {
  "kraby.tagline": "Slide crabs round the island and claim the best colours.",
  "kraby.credit": "Kraby is a game by Adam Kałuża (Granna).",
};
