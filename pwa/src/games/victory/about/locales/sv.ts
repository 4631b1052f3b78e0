export default {
  "victory.tagline": "Ta stick, ändra trumfen och kom först i mål med din pjäs.",
  "victory.credit": "Victory ligger mycket nära Trumpet, ett spel av Phil Orbanes.",

  "victory.variant.short": "Kort bana",

  "victory.variant.short.note": "16 rutor i stället för 28.",
  "victory.options.track": { one: "{count} ruta till mål", other: "{count} rutor till mål" },
};
