export default {
  "replay.position": "Moment gry",
  "replay.previous": "Poprzedni krok",
  "replay.next": "Następny krok",
  "replay.play": "Odtwórz",
  "replay.pause": "Pauza",
  "replay.close": "Wróć do wyniku",
  "replay.mark": "Najdroższa decyzja {rank}",
  "replay.hands": "Ręce",
};
