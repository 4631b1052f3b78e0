export default {
  "tip.close": "Zamknij wskazówkę",
  "plain.own": "Widzisz to tylko ty",
  "plain.none": "brak",
  "plain.moved": "{name} wykonuje ruch.",
  "plain.waiting": "Ruch: {names}",
  "error.not_fetched": "Nie udało się tego pobrać z serwera.",
};
