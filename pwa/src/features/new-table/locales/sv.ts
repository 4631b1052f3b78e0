export default {
  "new.title": "Nytt bord för {game}",
  "new.pace": "Tempo",
  "new.timeLimit": "Tid per drag",
  "new.noLimit": "Ingen tidsgräns",
  "new.hints": "Tillåt tips",
  "new.hintsNote": "Alla får be en bot om råd.",
  "new.create": "Skapa bord",
  "new.takebacks": "Tillåt att drag tas tillbaka",
  "new.takebacksNote": "Ett misstag görs ogjort om de andra går med på det.",
  "length.exact": "Tar ungefär {time}.",
  "length.range": "Tar ungefär {time} med två spelare, och {most} med {count}.",
};
