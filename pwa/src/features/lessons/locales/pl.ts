export default {
  "lesson.offer": "Pierwszy raz w {game}?",
  "lesson.take": "Zacznij lekcję",
  "lesson.progress": "Krok {step} z {steps}",
  "lesson.showMe": "Pokaż",
  "lesson.again": "Jeszcze raz.",
  "lesson.next": "Dalej",
  "lesson.practise": "Zagraj",

  "lesson.offer.why": "Naucz się na planszy, ruch po ruchu. To około dwóch minut.",
};
