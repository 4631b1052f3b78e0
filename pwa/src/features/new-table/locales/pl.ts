export default {
  "new.title": "Nowy stół: {game}",
  "new.pace": "Tempo",
  "new.timeLimit": "Czas na ruch",
  "new.noLimit": "Bez limitu czasu",
  "new.hints": "Zezwól na podpowiedzi",
  "new.hintsNote": "Każdy może poprosić bota o radę.",
  "new.create": "Utwórz stół",
  "new.takebacks": "Pozwól cofać ruchy",
  "new.takebacksNote": "Pomyłkę można cofnąć za zgodą pozostałych.",
  "length.exact": "Czas gry to mniej więcej {time}.",
  "length.range": "Czas gry to mniej więcej {time} we dwoje i {most} przy {count} osobach.",
};
