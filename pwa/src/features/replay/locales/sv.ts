export default {
  "replay.position": "Läge i spelet",
  "replay.previous": "Föregående steg",
  "replay.next": "Nästa steg",
  "replay.play": "Spela upp",
  "replay.pause": "Pausa",
  "replay.close": "Till resultatet",
  "replay.mark": "Dyraste beslut {rank}",
  "replay.hands": "Alla händer",
};
