export default {
  "push.label": "Avisarme",
  "push.note":
    "Cuando una partida por turnos te espera, se acerca a su plazo o termina, y con los retos y mensajes.",
  "push.needsHttps": "Las notificaciones requieren HTTPS.",
  "push.needsInstall": "En iPhone y iPad, las notificaciones solo funcionan en la app instalada.",
  "push.unsupported": "Este navegador no admite notificaciones.",
  "install.title": "Tenlo a mano",
  "install.why": "Desde tu pantalla de inicio, Tableside se abre con un toque y a pantalla completa.",
  "install.action": "Instalar la app",
  "install.ios":
    "Toca Compartir y luego «Añadir a pantalla de inicio». Para llevarte tus mesas, usa «Pasar a otro dispositivo» en Ajustes.",
  "install.byMenu": "Elige «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador.",
  "install.needsHttps": "Instalar requiere HTTPS. Todos los juegos funcionan sin instalar.",
  "update.ready": "Hay una nueva versión.",
  "update.now": "Actualizar",
  "error.push_denied": "El navegador bloquea las notificaciones de este sitio.",
  "error.push_failed": "El navegador no pudo contactar con su servicio de notificaciones.",
};
