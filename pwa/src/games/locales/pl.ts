export default {
  "tip.close": "Zamknij wskazówkę",
};
