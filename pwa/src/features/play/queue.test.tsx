import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import type { Move, Table } from "../../api/schema";
import type { Game } from "../../games/contract";
import { ala, played, Stage, settle } from "../../state/table/fixtures";
import { readQueue } from "../../state/table/queue";
import { setLanguage } from "../../ui/words";
import { QueueNotices } from "./queue";
import { setScene } from "./scene";

vi.mock("../../state/table/queue");

const move: Move = { type: "play", card: "victory" };
const game: Game = {
  mount: () => ({ update() {}, destroy() {} }),
  movesAhead: () => [{ move, name: "Victory", picture: <i /> }],
};

test("a queued card and its Cancel stay until the board has shown it played", async () => {
  await setLanguage("en");
  const stage = new Stage([ala], { options: { pace: "async" }, to_act: [1] } as Partial<Table>);
  const open = await stage.open();
  const scene = setScene({ open, game, inRoom: false }, open.signal);
  const root = document.createElement("div");
  async function textAfter(step: () => unknown) {
    await act(() => Promise.resolve(step()).then(settle));
    await act(settle);
    return root.textContent;
  }
  const boardIsDone = () => scene.playback.shown(open.table.value);

  vi.mocked(readQueue).mockResolvedValue({ move });
  scene.playback.run(open.signal);
  expect(await textAfter(() => render(<QueueNotices scene={scene} />, root))).toContain("Cancel");

  // A decision of another kind comes first.
  await stage.happen({ to_act: [0] }, played(1));
  expect(await textAfter(boardIsDone)).toContain("Cancel");

  vi.mocked(readQueue).mockResolvedValue({ move: null });
  expect(await textAfter(() => stage.happen({ to_act: [1] }, played(0)))).toContain("Cancel");
  expect(await textAfter(boardIsDone)).not.toContain("Cancel");
});
