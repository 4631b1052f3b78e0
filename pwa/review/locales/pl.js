export default {
  "review.title": "Analiza",
  "review.working": "Przeglądamy partię…",
  "review.back": "Wróć do analizy",
  "review.chances": "Szanse na wygraną, ruch po ruchu",
  "review.times": "{name}, runda po rundzie",
  "review.costliest": "Twoje najdroższe decyzje",
  "review.flawless": "Analiza nie znalazła nic wyraźnie lepszego od wykonanych ruchów.",
  "review.noLuck": "Ruch oceniamy tylko po tym, co gracz widział, więc pech nie jest błędem.",
  "review.cost": "Koszt: około {percent}% wygranej.",
  "review.passed": "{name} pasuje.",
  "review.tryAgain": "Jeszcze raz",
  "review.better": "Lepszy ruch",
  "review.find": "Znajdź lepszy ruch.",
  "review.found": "Właśnie tak!",
  "review.same": "Ten ruch padł w partii. Spróbuj innego.",
  "review.other": "Według analizy najlepszy jest inny ruch. Spróbuj jeszcze raz.",

  "review.chances.spoken": "{name}: {start}% na początku, {middle}% w połowie i {end}% na końcu.",

  "review.costliest.of": "{name}: najdroższe decyzje",

  "replay.mark": "Najdroższa decyzja {rank}",
  "replay.hands": "Ręce",
};
