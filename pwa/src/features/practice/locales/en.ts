export default {
  "practice.title": "Practise {game}",
  "practice.level": "Level",
  "practice.bots": "Number of bots",
  "practice.speed": "Their speed",
  "practice.start": "Play against bots",
  "practice.nextLevel": "Next level: {level}",

  "practice.speed.slow": "Slow",
  "practice.speed.normal": "Normal",
  "practice.speed.fast": "Fast",

  "error.practice_offline":
    "Practice needs the server, which cannot be reached. The lesson and the rules work without it.",
};
