import type { BotLevel } from "../types.js";

export interface Practice {
  level: BotLevel;
  bots: number;
  speed: "slow" | "normal" | "fast";
}

declare module "../types.js" {
  interface Stored {
    /** The choices of the last practice at each game. */
    practice?: Record<string, Practice>;
  }

  interface TableNotes {
    /** Only of a table that was made for practice. */
    practice?: Practice;
  }
}
