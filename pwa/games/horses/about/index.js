/** @type {import("../../catalogue.js").Game} */
export default {
  name: "Horses",
  minPlayers: 2,
  maxPlayers: 4,
  age: 5,
  race: true,
  practiceBots: 1,
  variants: { even: { options: { even_up: true } } },
};
