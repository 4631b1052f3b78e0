export default {
  "holiday.title": "Semester",
  "holiday.how": "Stoppar din klocka i spel i omgångar. Dina rivaler ser till när.",
  "holiday.length": { one: "Hur länge ({count} dag kvar)", other: "Hur länge ({count} dagar kvar)" },
  "holiday.begin": "Börja semestern",
  "holiday.end": "Avsluta semestern",
  "holiday.mine": "Du har semester till {day}.",
  "holiday.of": "{name} har semester till {day}.",
  "holiday.until": "Semester till {day}",
  "holiday.spent": "Du har använt de 30 dagar som ett år rymmer.",
};
