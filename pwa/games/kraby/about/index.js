/** @type {import("../../catalogue.js").Game} */
export default {
  name: "Kraby",
  minPlayers: 2,
  maxPlayers: 4,
  age: 7,
  race: false,
  practiceBots: 1,
  variants: {},
};
