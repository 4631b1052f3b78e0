export default {
  "result.youWin": "¡Has ganado!",
  "result.wins": "¡Gana {names}!",
  "result.shared": "¡{names} comparten la victoria!",
  "result.winner": "Victoria",
  "result.noWinner": "Un bot terminó esta partida",
  "result.mostlyBot": "Jugó sobre todo un bot",
  "result.partlyBot": "Un bot hizo algunas jugadas",
  "result.botRule":
    "Quien fue sustituido por un bot la mayor parte de la partida queda detrás de los demás y no puede ganar.",
  "result.tieBreak": "{names} empatan a puntos, así que un desempate decidió sus puestos.",
  "result.scores": "Puntuaciones",
  "result.breakdown": "Desglose de puntos",
  "result.rematch": "Revancha",
  "result.toRematch": "Ir a la revancha",
  "result.rematchMade": "¡Revancha! Hay una mesa nueva esperando.",
  "result.replay": "Repetición",
  "fair.title": "Azar limpio",
  "fair.seedMatches": "La semilla revelada coincide con el compromiso del servidor antes de la partida.",
  "fair.seedDiffers": "La semilla revelada no coincide con el compromiso. El reparto no es de fiar.",
  "fair.nonceHeld":
    "El registro contiene el número aleatorio de este dispositivo, así que el servidor no pudo elegir el reparto.",
  "fair.nonceMissing":
    "Al registro le falta el número aleatorio de este dispositivo. El servidor pudo elegir el reparto.",
  "fair.noNonce":
    "Antes del inicio no llegó ningún número aleatorio de este dispositivo, así que no intervino en el reparto.",
  "fair.download": "Descargar el registro",
  "fair.good": "El barajado cuadra",
  "fair.bad": "El barajado no cuadra",
  "result.resigned": {
    one: "{names} se rindió. Quien se rinde queda al final, tenga los puntos que tenga.",
    other: "{names} se rindieron. Quien se rinde queda al final, tenga los puntos que tenga.",
  },
  "result.uncounted": "Se deshizo una jugada, así que esta partida no cuenta en las cifras.",
};
