export default {
  "tip.close": "Close the tip",
};
