export default {
  "holiday.title": "Urlop",
  "holiday.how": "Zatrzymuje twój zegar w grach korespondencyjnych. Rywale widzą, do kiedy.",
  "holiday.length": {
    one: "Na jak długo (został {count} dzień)",
    few: "Na jak długo (zostały {count} dni)",
    many: "Na jak długo (zostało {count} dni)",
    other: "Na jak długo (zostały {count} dni)",
  },
  "holiday.begin": "Zacznij urlop",
  "holiday.end": "Zakończ urlop",
  "holiday.mine": "Masz urlop do {day}.",
  "holiday.of": "{name} ma urlop do {day}.",
  "holiday.until": "Urlop do {day}",
  "holiday.spent": "30 dni na rok zostało już wykorzystane.",
};
