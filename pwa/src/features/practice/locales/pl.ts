export default {
  "practice.title": "Trening: {game}",
  "practice.level": "Poziom",
  "practice.bots": "Liczba botów",
  "practice.speed": "Ich tempo",
  "practice.start": "Graj z botami",
  "practice.nextLevel": "Wyższy poziom: {level}",

  "practice.speed.slow": "Wolne",
  "practice.speed.normal": "Zwykłe",
  "practice.speed.fast": "Szybkie",

  "error.practice_offline":
    "Trening wymaga serwera, a nie ma z nim połączenia. Lekcja i zasady działają bez niego.",
};
