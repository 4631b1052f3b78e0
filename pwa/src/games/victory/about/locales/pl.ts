export default {
  "victory.tagline": "Bierz lewy, zmieniaj atuty i dobiegnij pionkiem do mety.",
  "victory.credit": "Victory jest bardzo bliska grze Trumpet Phila Orbanesa.",

  "victory.variant.short": "Krótki tor",

  "victory.variant.short.note": "16 pól zamiast 28.",
  "victory.options.track": {
    one: "{count} pole do mety",
    few: "{count} pola do mety",
    many: "{count} pól do mety",
    other: "{count} pól do mety",
  },
};
