export default {
  "settings.title": "Ajustes",
  "settings.you": "Tú",
  "settings.saved": "Nombre guardado.",
  "settings.thisDevice": "Este dispositivo",
  "settings.language": "Idioma",
  "settings.sound": "Sonido",
  "settings.vibration": "Vibración",
  "settings.oneTouch": "Jugar una carta con un toque",
  "settings.oneTouchNote": "En Victory. Si no, el primer toque solo la levanta.",
  "settings.awake": "Mantener la pantalla encendida requiere HTTPS.",
  "settings.otherDevices": "Otros dispositivos",
  "settings.noAccount":
    "No hay cuentas: tus sitios y victorias pertenecen a este navegador. Un código te permite llevártelos.",
  "settings.signOut": "Cerrar sesión en mis otros dispositivos",
  "settings.signOutWarning":
    "El código de recuperación que apuntaste también dejará de valer. Recibirás uno nuevo para apuntarlo.",
  "settings.signedOut": "Se cerró la sesión en tus otros dispositivos y tus códigos anteriores ya no valen.",
  "settings.leaving": "Irte para siempre",
  "settings.delete": "Eliminar mi jugador",
  "settings.deleteWarning":
    "Tu nombre se borra del servidor y de las mesas antiguas, igual que los de los jugadores que añadiste en este móvil. Los bots terminan tus partidas. No se puede deshacer.",
  "settings.deleted": "Tu jugador se ha eliminado.",
  "settings.notDeleted":
    "No se ha eliminado nada: se cerró la sesión en este dispositivo. Usa uno que la tenga abierta.",
  "transfer.move": "Pasar a otro dispositivo",
  "transfer.moveHow":
    "Escanea esto en el otro dispositivo, o escribe el código en Ajustes, allí o en la app instalada. Vale una vez, durante diez minutos.",
  "transfer.qr": "Código QR para pasar a otro dispositivo",
  "transfer.makeRecovery": "Crear un código de recuperación",
  "transfer.recovery": "Código de recuperación",
  "transfer.recoveryHow":
    "Apúntalo y no lo compartas. Si lo escribes en Ajustes, recuperas tu jugador en cualquier dispositivo. Sustituye al anterior.",
  "transfer.haveCode": "¿Tienes un código?",
  "transfer.welcome": "Sigue en este dispositivo",
  "transfer.code": "Código de traspaso o de recuperación",
  "transfer.replaces": "Este dispositivo dejará de ser {name}.",
  "transfer.switch": "Cambiar de jugador",
  "transfer.dropsGames":
    "Este dispositivo guarda las partidas de {name}. El código de otro jugador las quita de aquí.",
  "transfer.dropsOpen": { one: "{count} está sin terminar.", other: "{count} están sin terminar." },
  "transfer.wayBack": "El código de recuperación de ese jugador las devuelve.",
  "transfer.noWayBack": "Para poder recuperarlas, crea antes un código de recuperación en Ajustes.",
  "transfer.use": "Usar código",
  "transfer.done": "Hola de nuevo, {name}.",
  "settings.textSize": "Tamaño del texto",
  "settings.contrast": "Alto contraste",
  "transfer.dropsRooms":
    "Este dispositivo guarda las salas de {name}. El código de otro jugador las quita de aquí.",
  "transfer.dropsHost": {
    one: "{name} es el único anfitrión de una sala, que nadie más podrá gestionar.",
    other: "{name} es el único anfitrión de {count} salas, que nadie más podrá gestionar.",
  },
  "settings.server": "Tu servidor",
  "settings.serverTools": "Abrir las herramientas del propietario",
};
