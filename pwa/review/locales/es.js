export default {
  "review.title": "Análisis",
  "review.working": "Repasando la partida…",
  "review.back": "Volver al análisis",
  "review.chances": "Opciones de ganar, jugada a jugada",
  "review.times": "{name}, ronda a ronda",
  "review.costliest": "Tus decisiones más caras",
  "review.flawless": "El análisis no encontró nada claramente mejor que las jugadas hechas.",
  "review.noLuck": "Cada jugada se juzga solo por lo que se veía: la mala suerte nunca es un error.",
  "review.cost": "Coste: un {percent} % de victoria.",
  "review.passed": "{name} pasa.",
  "review.tryAgain": "Repetir",
  "review.better": "Mejor jugada",
  "review.find": "Busca una jugada mejor.",
  "review.found": "¡Esa es!",
  "review.same": "Esa es la jugada que se hizo. Prueba otra.",
  "review.other": "El análisis prefiere otra jugada. Prueba otra vez.",

  "review.chances.spoken": "{name}: {start} % al empezar, {middle} % a la mitad y {end} % al final.",

  "review.costliest.of": "{name}: decisiones más caras",

  "replay.mark": "Decisión más cara {rank}",
  "replay.hands": "Manos",
};
