export default {
  "kraby.tagline": "Desliza cangrejos hacia la isla y reclama los mejores colores.",
  "kraby.credit": "Kraby es un juego de Adam Kałuża (Granna).",
};
