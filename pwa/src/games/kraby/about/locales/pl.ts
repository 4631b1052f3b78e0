export default {
  "kraby.tagline": "Wsuwaj kraby wokół wyspy i wybierz najlepsze kolory.",
  "kraby.credit": "Autorem gry Kraby jest Adam Kałuża (Granna).",
};
