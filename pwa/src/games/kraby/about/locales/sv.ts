export default {
  "kraby.tagline": "Skjut in krabbor runt ön och ta de bästa färgerna.",
  "kraby.credit": "Kraby är ett spel av Adam Kałuża (Granna).",
};
