export default {
  "lesson.offer": "¿Primera vez con {game}?",
  "lesson.take": "Hacer la lección",
  "lesson.progress": "Paso {step} de {steps}",
  "lesson.showMe": "Ayuda",
  "lesson.again": "Prueba otra vez.",
  "lesson.next": "Seguir",
  "lesson.practise": "Jugar",

  "lesson.offer.why": "Aprende sobre el tablero, jugada a jugada. Son unos dos minutos.",
};
