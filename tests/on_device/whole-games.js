// `node whole-games.js ARCHIVE GAME...` has bots play each game out under Pyodide, and prints its record and its news.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [archive, ...games] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip");
const { answer } = pyodide.pyimport("tableside.on_device.referee");

function playOut(game) {
  const seats = ["easy", "medium", "hard"].map((bot) => ({ bot }));
  const saved = { id: game, game, seats, seed: "07".repeat(32), bot_seed: "bots", events: [] };
  let now = 1_800_000_000_000;
  function ask(name, ...parameters) {
    const said = JSON.parse(
      answer(JSON.stringify({ saved, now, language: "pl", name, arguments: parameters })),
    );
    if (said.refusal) throw new Error(said.refusal.detail);
    saved.events.push(...said.events);
    return said.answer;
  }
  ask("begin", { bot_think_ms: 10 }, null);
  for (let due = ask("due_at"); due !== null; due = ask("due_at")) {
    now = Math.max(now, due);
    ask("attend");
  }
  return { record: ask("record"), news: ask("news", null, 0) };
}

console.log(JSON.stringify(games.map(playOut)));
