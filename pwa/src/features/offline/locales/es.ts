export default {
  "offline.title": "Jugar sin servidor",
  "offline.about":
    "Juega contra bots, o con más gente en este dispositivo, donde no haya red. Estas partidas no puntúan.",
  "offline.size": "Hace falta una descarga de {size}.",
  "offline.download": "Descargar",
  "offline.needsHttps": "Esto necesita HTTPS. En una dirección sin cifrar, el navegador no guarda la app.",
  "offline.tooOld":
    "Este navegador no puede guardar ni ejecutar la descarga. Puede que sea antiguo o esté en modo privado.",
  "offline.remove": "Quitar la descarga",
  "offline.removeNote": "Tus partidas se quedan en el dispositivo y se abrirán tras otra descarga.",
  "offline.together": "Juntos en este dispositivo",
  "offline.player": "Jugador {number}",
  "offline.playTogether": "Jugar juntos",
  "offline.onDevice": "En este dispositivo",
  "offline.finished": "Terminada",
  "offline.delete": "Borrar esta partida",
  "offline.deleteNote": "Solo está en este dispositivo, así que no se podrá recuperar.",
  "offline.upload": "Subirla al servidor",
  "error.device_full":
    "No queda espacio en el dispositivo, así que no se guardó. Libera espacio y vuelve a intentarlo.",
  "error.device_blocked": "El navegador no deja que este sitio guarde nada, así que no se guardó.",
  "error.download_failed": "La descarga necesita el servidor, y no hay conexión con él.",
  "error.not_downloaded": "Esta partida necesita la descarga de «Jugar sin servidor».",
  "error.referee_failed": "No se pudo ejecutar la partida en este navegador. Sigue guardada.",
  "error.needs_server": "Eso necesita el servidor, y no hay conexión con él.",
};
