export default {
  "chat.title": "Avísame en un chat",
  "chat.how":
    "Pega la dirección de un tema de ntfy o de un webhook de Discord o Slack. Allí te avisaremos cuando te espere una partida por turnos.",
  "chat.roomTitle": "Publicar en un chat de grupo",
  "chat.roomHow":
    "Pega la dirección de un webhook de Discord o Slack o de un tema de ntfy. Allí se publican las rondas y los resultados, con un enlace que deja entrar en la sala.",
  "chat.address": "Dirección del chat",
  "chat.service": "Servicio",
  "chat.turns": "En partidas por turnos, decir a quién le toca",
  "chat.add": "Añadir y enviar una prueba",
  "chat.sent": "Va en camino un mensaje de prueba.",
  "chat.test": "Enviar una prueba",
  "chat.remove": "Dejar de publicar en {name}",
  "chat.failing": "El último mensaje no llegó. Comprueba la dirección.",
  "chat.off": "Desactivado, porque el servicio ya no acepta mensajes en esta dirección.",
  "error.bad_chat_address": "Esa dirección no sirve. Debe ser una dirección web completa y pública.",
  "error.too_many_webhooks": "Ya hay diez. Quita uno primero.",
};
