export default {
  "new.title": "Nueva mesa de {game}",
  "new.pace": "Ritmo",
  "new.timeLimit": "Tiempo por turno",
  "new.noLimit": "Sin límite de tiempo",
  "new.hints": "Permitir consejos",
  "new.hintsNote": "Cualquiera puede pedir consejo a un bot.",
  "new.create": "Crear mesa",
  "new.takebacks": "Permitir retirar jugadas",
  "new.takebacksNote": "Un despiste se deshace si los demás aceptan.",
  "length.exact": "Dura aproximadamente {time}.",
  "length.range": "Dura aproximadamente {time} con dos jugadores, y {most} con {count}.",
};
