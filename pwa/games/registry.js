// One line for each game. All else about a game is in its own folder.

export { default as horses } from "./horses/about/index.js";
export { default as kraby } from "./kraby/about/index.js";
export { default as victory } from "./victory/about/index.js";
