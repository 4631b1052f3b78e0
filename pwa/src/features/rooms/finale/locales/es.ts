export default {
  "finale.manyWin": "¡{count} comparten la victoria!",
  "finale.won": { one: "Ganó {count} partida", other: "Ganó {count} partidas" },
  "finale.played": { one: "Jugó {count} partida", other: "Jugó {count} partidas" },
  "finale.save": "Guardar imagen",
  "finale.share": "Compartir imagen",
};
