export default {
  "tip.close": "Close the tip",
  "plain.own": "Only you see this",
  "plain.none": "none",
  "plain.moved": "{name} makes a move.",
  "plain.waiting": "To move: {names}",
  "error.not_fetched": "This could not be fetched from the server.",
};
