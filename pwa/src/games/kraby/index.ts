import type { Game } from "../contract";
import { mount } from "./Board";
import { calculator } from "./Calculator";
import { breakdown, hands, howTo } from "./pages";
import { essence, type KrabyTable } from "./rules";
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
  calculator,
  essence,
  hands,
} satisfies Game<KrabyTable>;
