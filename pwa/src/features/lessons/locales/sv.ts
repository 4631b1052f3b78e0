export default {
  "lesson.offer": "Ny på {game}?",
  "lesson.take": "Ta lektionen",
  "lesson.progress": "Steg {step} av {steps}",
  "lesson.showMe": "Visa mig",
  "lesson.again": "Försök igen.",
  "lesson.next": "Nästa",
  "lesson.practise": "Spela",

  "lesson.offer.why": "Lär dig på brädet, ett drag i taget. Det tar ungefär två minuter.",
};
