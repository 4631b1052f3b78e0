export default {
  "lesson.offer": "New to {game}?",
  "lesson.take": "Take the lesson",
  "lesson.progress": "Step {step} of {steps}",
  "lesson.showMe": "Show me",
  "lesson.again": "Try again.",
  "lesson.next": "Next",
  "lesson.practise": "Play a game",

  "lesson.offer.why": "Learn it on the board, a move at a time. It takes about two minutes.",
};
