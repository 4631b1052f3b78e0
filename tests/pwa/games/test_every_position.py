"""A replay can stop after any event, even in the middle of a move, so a board must draw them all."""

import json
import re

import pytest

from tests.games.playing import random_match
from tests.pwa.games.stage import table_of

SHORT_TRACK = {"goal": 12, "victory_squares": list(range(1, 11))}
REPLAY = """async ([id, seats, steps]) => {
  const game = await (await source("pwa/games/catalogue.js")).loadGame(id);
  const ctx = (await source("pwa/table/context.js")).boardContext("player", () => seats);
  const root = document.createElement("div");
  const board = game.mount(root, ctx);
  const texts = [];
  for (const { event, table } of JSON.parse(steps)) {
    await board.update(table, []);
    texts.push(game.describe(event, ctx) ?? "", game.prompt(table, ctx), root.textContent);
  }
  return texts;
}"""


def steps_of(match):
    """Each event with the table that it leaves, as seat 0 sees them."""
    state = match.initial
    for event in match.log:
        state = match.game.evolve(state, event)
        yield {"event": match.game.mask(event, 0), "table": table_of(match, 0, state)}


@pytest.mark.parametrize(
    ("game", "players", "options", "language"),
    [
        ("horses", 3, {}, "pl"),
        ("horses", 2, {"pace": "async"}, "en"),
        ("kraby", 2, {}, "es"),
        ("victory", 3, {"track": SHORT_TRACK}, "sv"),
    ],
)
def test_every_event_of_a_game_is_drawn_and_told_in_whole_sentences(
    devices, game, players, options, language
):
    match = random_match(game, players, **options)
    seats = table_of(match, 0)["seats"]
    page = devices.open(inside=True, locale=language)
    page.get_by_role("heading", name="Kraby").wait_for()

    # Playwright passes one long string much faster than many small objects.
    texts = page.evaluate(REPLAY, [game, seats, json.dumps(list(steps_of(match)))])
    assert len(set(texts)) > 50
    assert [text for text in texts if re.search(rf"[{{}}]|undefined|null|NaN|{game}\.\w", text)] == []
