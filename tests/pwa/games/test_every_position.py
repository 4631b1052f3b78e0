"""A replay can stop after any event, even in the middle of a move, so a board must draw them all."""

import json
import re

import pytest

from tests.games.playing import random_match
from tests.pwa.games.stage import Stage, table_of

SHORT_TRACK = {"goal": 12, "victory_squares": list(range(1, 11))}
REPLAY = """(steps) => steps.flatMap((news) => {
  stage.show(news);
  return stage.sentences(JSON.parse(news).events[0]);
})"""


def steps_of(match):
    """Each event with the table that it leaves, as seat 0 sees them."""
    state = match.initial
    for event in match.log:
        state = match.game.evolve(state, event)
        # Playwright passes one long string much faster than many small objects.
        yield json.dumps({"table": table_of(match, 0, state), "events": [match.game.mask(event, 0)]})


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
    page = Stage(match).open(devices, locale=language, reduced_motion="no-preference")
    texts = page.evaluate(REPLAY, list(steps_of(match)))
    assert len(set(texts)) > 50
    assert [text for text in texts if re.search(rf"[{{}}]|undefined|null|NaN|{game}\.\w", text)] == []
