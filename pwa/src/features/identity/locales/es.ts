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
};
