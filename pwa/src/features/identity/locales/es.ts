export default {
  "name.tooLong": "Un nombre puede tener como máximo {most} caracteres. Este tiene {count}.",
  "name.blank": "Escribe un nombre que se pueda ver.",
  "who.guest": "Este móvil es de {name}. Jugarás en él como invitado.",
  "who.rename": "Soy {name}: cambia mi nombre",
  "who.renameNote": "Cambia en todas tus mesas.",
  "storage.blocked":
    "Este navegador no deja que Tableside te recuerde, así que al recargar perderás tu sitio. Para conservarlo, permite aquí las cookies y los datos de sitios, o usa otro navegador.",
  "recovery.offer": "Protege tu sitio",
  "recovery.why":
    "Un navegador puede olvidarte: Safari lo hace tras una semana sin visitas. Un código de recuperación te devuelve tus partidas.",
  "recovery.notNow": "No, gracias",
  "recovery.replace": "Sustituir mi código de recuperación",
  "recovery.replaceWarning": "Ya tienes un código de recuperación. Dejará de valer cuando crees otro.",
  "guests.title": "Invitados de este móvil",
  "guests.delete": "Eliminar a {name}",
  "guests.deleteWarning":
    "Su nombre se borra del servidor y de las mesas antiguas. Los bots terminan sus partidas. No se puede deshacer.",
  "guests.isYou": "Ese nombre es el tuyo, y ya estás dentro. Si es otra persona, ponle otro, como {name} B.",
  "lost.isIn": "{name} ya está dentro.",
  "lost.thatIsMe": "Soy yo",
  "lost.question": "¿Eres tú, {name}?",
  "lost.why":
    "{name} ya está dentro, en otro dispositivo. Si eres tú, puedes recuperar tus partidas y salas.",
  "lost.isGuest": "{name} juega en el teléfono de otra persona, y solo allí.",
  "lost.yes": "Sí, soy {name}",
  "lost.no": "No, soy otra persona",
  "lost.waiting": "Esperando a un propietario",
  "lost.tellOwner":
    "Enseña este número a quien lleva el servidor. Con un toque en su aplicación entras como {name}.",
  "lost.noOwner":
    "Si no hay ningún propietario cerca, pídele que abra la aplicación antes de diez minutos o que te envíe un enlace. La orden «tableside admin link» también crea uno.",
  "lost.refused": "Ningún propietario te ha dejado entrar.",
  "lost.haveCode": "Tengo un código de recuperación",
  "lost.askForLink":
    "¿Has perdido a tu jugador? Quien lleva el servidor puede enviarte un enlace para recuperarlo.",
  "door.title": "Solo con invitación",
  "door.how": "Escanea el código QR de una mesa o una sala, o escribe el código que te hayan dado.",
  "door.code": "Código",
  "door.welcome": "Te invitan a jugar",
  "door.asScreen": "Este dispositivo es una pantalla de mesa",
  "moving.back": "Volver",
  "moving.leftBehind": "Vienes de {host}, y tu jugador no ha podido venir contigo.",
  "error.invitation_required": "Este servidor es solo con invitación. Pide un código o un enlace.",
  "error.too_many_sign_ins": "Hay demasiadas peticiones en espera. Prueba dentro de diez minutos.",
};
