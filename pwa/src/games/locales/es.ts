export default {
  "tip.close": "Cerrar el consejo",
  "plain.own": "Solo tú ves esto",
  "plain.none": "nada",
  "plain.moved": "{name} hace una jugada.",
  "plain.waiting": "Turno de {names}",
  "error.not_fetched": "No se ha podido cargar del servidor.",
};
