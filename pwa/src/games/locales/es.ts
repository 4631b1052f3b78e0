export default {
  "tip.close": "Cerrar el consejo",
};
