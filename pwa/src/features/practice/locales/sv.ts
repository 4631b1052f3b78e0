export default {
  "practice.title": "Öva på {game}",
  "practice.level": "Nivå",
  "practice.bots": "Antal bottar",
  "practice.speed": "Deras tempo",
  "practice.start": "Spela mot bottar",
  "practice.nextLevel": "Nästa nivå: {level}",

  "practice.speed.slow": "Långsamt",
  "practice.speed.normal": "Vanligt",
  "practice.speed.fast": "Snabbt",

  "error.practice_offline":
    "Övning kräver servern, som inte går att nå. Lektionen och reglerna fungerar utan den.",
};
