export default {
  "victory.tagline": "Gana bazas, cambia los triunfos y lleva tu peón a la meta.",
  "victory.credit": "Victory se parece mucho a Trumpet, un juego de Phil Orbanes.",

  "victory.variant.short": "Pista corta",

  "victory.variant.short.note": "16 casillas en vez de 28.",
  "victory.options.track": { one: "{count} casilla hasta la meta", other: "{count} casillas hasta la meta" },
};
