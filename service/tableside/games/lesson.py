"""Plays an installed game's lesson by its real rules, so that the app needs no table to teach it."""

from collections.abc import Sequence
from typing import Any

from tableside.core import Json
from tableside.games import board, text
from tableside.games.chance import Chance
from tableside.games.game import Game
from tableside.games.wording import Wording

LEARNER = 0


def steps(game: Game, language: str) -> list[Json]:
    """Raises ValueError for a step that cannot be taught."""
    shared = text.wording(game, language)
    rivals = ["Pixel", *(f"Pixel {number}" for number in range(2, game.rules.min_players))]
    words = Wording(shared.words, [shared.say("position.learner"), *rivals])
    return [_step(game, name, state, label, words) for name, (state, label) in game.lesson.items()]


def _step(game: Game, name: str, written: Any, label: str, words: Wording) -> Json:
    rules = game.rules
    if missing := [key for key in (f"lesson.{name}", f"lesson.{name}.why") if key not in words.words]:
        raise ValueError(f"The game's words have no {missing[0]}.")
    state = rules.arranged(written, rules.min_players)
    legal = rules.legal_moves(state, LEARNER)
    move = next((each for each in legal if rules.label(each) == label), None)
    if move is None:
        raise ValueError(f"In the lesson's step {name}, no legal move has the label {label}.")
    events = rules.decide(state, LEARNER, move, 0, Chance(bytes(32)))
    after = _frame(game, rules.after(state, events), [], events, words)
    return {
        "name": name,
        "start": _frame(game, state, legal, [], words),
        "answers": [{"move": move, "frames": [after]}],
    }


def _frame(game: Game, state: Any, legal: Sequence[Json], events: Sequence[Json], words: Wording) -> Json:
    rules = game.rules
    table = {
        "status": "playing",
        "to_act": rules.to_act(state),
        "legal_moves": legal,
        "state": {"game": game.id, **rules.view(state, LEARNER)},
        "result": None,
        "words": board.in_words(game, rules, state, you=LEARNER, legal_moves=legal, log=events, words=words),
    }
    return {"table": table, "events": [rules.mask(event, None) for event in events]}
