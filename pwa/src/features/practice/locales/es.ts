export default {
  "practice.title": "Practicar {game}",
  "practice.level": "Nivel",
  "practice.bots": "Número de bots",
  "practice.speed": "Su ritmo",
  "practice.start": "Jugar contra bots",
  "practice.nextLevel": "Siguiente nivel: {level}",

  "practice.speed.slow": "Lento",
  "practice.speed.normal": "Normal",
  "practice.speed.fast": "Rápido",

  "error.practice_offline":
    "Para practicar hace falta el servidor, y no responde. La lección y las reglas funcionan sin él.",
};
