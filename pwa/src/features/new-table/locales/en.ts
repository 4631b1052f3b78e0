export default {
  "new.title": "New {game} table",
  "new.pace": "Pace",
  "new.timeLimit": "Time for each turn",
  "new.noLimit": "No time limit",
  "new.hints": "Allow hints",
  "new.hintsNote": "Anybody may ask a bot for advice.",
  "new.create": "Create table",
  "new.takebacks": "Allow takebacks",
  "new.takebacksNote": "A slip is undone if the others agree.",
  "length.exact": "Takes about {time}.",
  "length.range": "Takes about {time} with two players, and {most} with {count}.",
};
