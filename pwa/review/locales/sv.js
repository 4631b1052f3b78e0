export default {
  "review.title": "Analys",
  "review.working": "Går igenom partiet…",
  "review.back": "Tillbaka till analysen",
  "review.chances": "Vinstchanser, drag för drag",
  "review.times": "{name}, runda för runda",
  "review.costliest": "Dina dyraste beslut",
  "review.flawless": "Analysen hittade inget tydligt bättre än dragen som gjordes.",
  "review.noLuck": "Ett drag bedöms bara efter vad spelaren kunde se, så otur är aldrig ett misstag.",
  "review.cost": "Kostnad: omkring {percent} % av en vinst.",
  "review.passed": "{name} passar.",
  "review.tryAgain": "Försök igen",
  "review.better": "Bättre drag",
  "review.find": "Hitta ett bättre drag.",
  "review.found": "Just det!",
  "review.same": "Det är draget som gjordes. Pröva ett annat.",
  "review.other": "Analysen fann ett annat drag bäst. Försök igen.",

  "review.chances.spoken": "{name}: {start} % i början, {middle} % halvvägs och {end} % i slutet.",

  "review.costliest.of": "{name}: dyraste besluten",

  "replay.mark": "Dyraste beslut {rank}",
  "replay.hands": "Alla händer",
};
