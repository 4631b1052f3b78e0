import createClient from "openapi-fetch";
import type { components, paths } from "./tableside.js";

type Table = components["schemas"]["Table"];
type Move = components["schemas"]["Move"];

function must<Data>({ data, error }: { data?: Data; error?: { code: string } }): Data {
  if (data === undefined) throw new Error(error?.code);
  return data;
}

const baseUrl = process.env.TABLESIDE_URL;
const { token } = must(
  await createClient<paths>({ baseUrl }).POST("/api/v1/players", { body: { name: "Tess" } }),
);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

async function choose({ state, legal_moves }: Table): Promise<Move> {
  if (state?.game === "victory" && state.phase === "play" && state.trick.length === 0 && state.hand) {
    return { type: "play", card: state.hand[0] };
  }
  if (state?.game === "kraby" && state.phase === "claim" && state.board.flat().filter(Boolean).length < 20) {
    return { type: "pass" };
  }
  if (state?.game === "horses" && state.dice && state.reveal_at) {
    const shownIn = Date.parse(state.reveal_at) - Date.parse(must(await api.GET("/api/v1/time")).now);
    await new Promise((shown) => setTimeout(shown, shownIn + 5));
    const horse = [...new Set(state.dice)].sort().join("-");
    const rosettes = state.middle.filter((tile) => tile.startsWith("rosette")).sort();
    const wanted = state.middle.includes(horse) ? horse : rosettes[0];
    return legal_moves.find((move) => move.type === "grab" && move.tile === wanted) ?? legal_moves[0];
  }
  return legal_moves[0];
}

async function play(game: "horses" | "kraby" | "victory") {
  let table = must(await api.POST("/api/v1/tables", { body: { game, options: { bot_delay_ms: 0 } } }));
  const path = { table_id: table.id };
  await api.POST("/api/v1/tables/{table_id}/seats", { params: { path }, body: { bot: "easy" } });
  table = must(await api.POST("/api/v1/tables/{table_id}/start", { params: { path } }));
  while (!table.result) {
    if (table.legal_moves.length > 0) {
      await api.POST("/api/v1/tables/{table_id}/moves", {
        params: { path },
        body: { move: await choose(table) },
      });
    }
    const query = { after: table.version, wait: 25 };
    table = (await api.GET("/api/v1/tables/{table_id}", { params: { path, query } })).data ?? table;
  }
  const { events } = must(await api.GET("/api/v1/tables/{table_id}/events", { params: { path } }));
  const cards = events.flatMap((event) =>
    event.type === "card_played" ? `${event.version}:${event.card}` : [],
  );
  console.log(game, table.result.scores.join(" "), cards[0] ?? "");
}

await Promise.all([play("horses"), play("kraby"), play("victory")]);
