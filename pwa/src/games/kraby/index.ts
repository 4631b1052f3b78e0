import type { Game } from "../contract";
import { mount } from "./Board";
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
  essence,
  hands,
} satisfies Game<KrabyTable>;
