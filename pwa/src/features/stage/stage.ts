import type { Game } from "../../games/contract";
import type { OpenTable } from "../../state/table/open-table";

/** A table, and the code that draws its game. */
export interface AtTable {
  open: OpenTable;
  game: Game;
}

/** What a table's page gives its lobby, its play and its result. */
export interface StageProps extends AtTable {
  /** Whether the table is shown inside its room's page. */
  inRoom: boolean;
}
