// A game's real board in place of the page, for stage.py.

import { render } from "preact";
import type { Move, Table, Event as TableEvent } from "../../../pwa/src/api/schema";
import { Board, Drawn } from "../../../pwa/src/games/Board";
import { loadGame } from "../../../pwa/src/games/catalogue";
import { contextFor } from "../../../pwa/src/games/context";
import type { Mode } from "../../../pwa/src/games/contract";

const root = document.createElement("div");
root.style.cssText = "position: fixed; inset: 92px 0 0; display: grid";

export async function mount(id: string, mode: Mode, referee: (move: Move) => Promise<string>) {
  const game = await loadGame(id);
  const cues: string[] = [];
  let table: Table;
  render(null, root);
  document.getElementById("app")?.replaceChildren(root);

  function show(json: string) {
    const news: { table: Table; events: TableEvent[] } = JSON.parse(json);
    table = news.table;
    render(<Board game={game} mode={mode} {...news} play={play} cue={(name) => cues.push(name)} />, root);
  }

  async function play(move: Move) {
    show(await referee(move));
    return true;
  }

  return {
    cues,
    show,
    breakdown: () => render(<Drawn drawing={game.breakdown?.(table, contextFor(table.seats))} />, root),
    /** All that is written or spoken of the position and of the event that led to it. */
    sentences(event: TableEvent) {
      const ctx = contextFor(table.seats);
      const spoken = Object.values(game.speak?.(table, ctx) ?? {});
      return [game.describe?.(event, ctx), game.prompt?.(table, ctx), root.textContent, ...spoken].filter(
        Boolean,
      );
    },
  };
}
