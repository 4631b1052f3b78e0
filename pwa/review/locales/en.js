export default {
  "review.title": "Review",
  "review.working": "Looking through the game…",
  "review.back": "Back to the review",
  "review.chances": "Chances to win, move by move",
  "review.times": "{name}, round by round",
  "review.costliest": "Your costliest decisions",
  "review.flawless": "The review found nothing clearly better than the moves that were made.",
  "review.noLuck": "A move is judged only on what its player could see, so bad luck is never a mistake.",
  "review.cost": "Cost: about {percent}% of a win.",
  "review.passed": "{name} passes.",
  "review.tryAgain": "Try again",
  "review.better": "Better move",
  "review.find": "Find a better move.",
  "review.found": "That’s it!",
  "review.same": "That is the move that was made. Try another.",
  "review.other": "The review found another move best. Try once more.",

  "review.chances.spoken": "{name}: {start}% at the start, {middle}% halfway and {end}% at the end.",

  "review.costliest.of": "{name}: costliest decisions",

  "replay.mark": "Costliest decision {rank}",
  "replay.hands": "All hands",
};
