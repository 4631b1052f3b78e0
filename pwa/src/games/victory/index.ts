import type { Game } from "../contract";
import { mount } from "./Board";
import { breakdown, hands, howTo, movesAhead } from "./pages";
import type { VictoryTable } from "./rules";
import { describe, prompt, speak, words } from "./words";
import "./style.css";

export default {
  mount,
  describe,
  prompt,
  words,
  speak,
  howTo,
  breakdown,
  movesAhead,
  hands,
} satisfies Game<VictoryTable>;
