export default {
  "replay.position": "Momento de la partida",
  "replay.previous": "Paso anterior",
  "replay.next": "Paso siguiente",
  "replay.play": "Reproducir",
  "replay.pause": "Pausa",
  "replay.close": "Volver al resultado",
  "replay.mark": "Decisión más cara {rank}",
  "replay.hands": "Manos",
};
