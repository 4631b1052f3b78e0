export default {
  "tip.close": "Stäng tipset",
};
