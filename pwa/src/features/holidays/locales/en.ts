export default {
  "holiday.title": "Holiday",
  "holiday.how": "Stops your clock in games by turns. Your rivals see until when.",
  "holiday.length": { one: "For how long ({count} day left)", other: "For how long ({count} days left)" },
  "holiday.begin": "Start holiday",
  "holiday.end": "End holiday",
  "holiday.mine": "You are on holiday until {day}.",
  "holiday.of": "{name} is on holiday until {day}.",
  "holiday.until": "On holiday until {day}",
  "holiday.spent": "You have had the 30 days that any year holds.",
};
