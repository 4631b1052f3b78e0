import type { Game } from "../contract";
import { mount } from "./Board";
import { breakdown, howTo, roundTimes } from "./pages";
import { forSeat, type HorsesTable, isTimed } from "./rules";
import { describe, prompt, speak, words } from "./words";
import "./style.css";

export default {
  mount,
  forSeat,
  isTimed,
  describe,
  prompt,
  words,
  speak,
  howTo,
  breakdown,
  roundTimes,
} satisfies Game<HorsesTable>;
