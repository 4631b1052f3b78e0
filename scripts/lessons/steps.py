"""A lesson's steps, and how they are played out into the frames that the app shows."""

import importlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tableside.games.chance import Chance
from tableside.games.protocol import Rules
from tableside.games.registry import GAMES

LEARNER, RIVAL = 0, 1
CHANCE = Chance(bytes(32))
"""Fixed, so that a lesson comes out the same each time."""
THINKING_MS = 1_000

AnyRules = Rules[Any, Any, Any]


@dataclass(frozen=True)
class Step:
    """A position at time 0. Its answers are all the legal moves that reach the goal."""

    name: str
    state: Any
    goal: Callable[[Any], bool]
    """Asked of the position that a move and its reply leave."""
    has_reply: bool = False
    """Whether the rival then makes its first legal move."""
    events: Sequence[Any] = ()
    """Those that have just led to the position."""


def lesson_file(game_id: str) -> Path:
    return Path(__file__).parents[2] / "pwa/src/games" / game_id / "lesson.json"


def steps_of(game_id: str) -> list[Step]:
    return list(importlib.import_module(f"scripts.lessons.{game_id}").steps())


def lesson_text(game_id: str) -> str:
    game = GAMES[game_id].rules
    steps = [
        {
            "name": step.name,
            "start": _frame(game, step.state, step.events),
            "answers": [*_answers(game, step)],
        }
        for step in steps_of(game_id)
    ]
    return "[\n" + ",\n".join(json.dumps(step, separators=(",", ":")) for step in steps) + "\n]\n"


def _answers(game: AnyRules, step: Step) -> Iterator[dict[str, Any]]:
    for move in game.legal_moves(step.state, LEARNER):
        state, frames = step.state, []
        for events in _sequel(game, step, move):
            state = game.after(state, events)
            frames.append(_frame(game, state, events, may_move=False))
        if step.goal(state):
            yield {"move": move, "frames": frames}


def _sequel(game: AnyRules, step: Step, move: Any) -> Iterator[Sequence[Any]]:
    """The events of the learner's move, and then those of the rival's reply."""
    events = game.decide(step.state, LEARNER, move, THINKING_MS, CHANCE)
    state = game.after(step.state, events)
    # In a race the rival lets the round run out.
    if game.is_racing(step.state) and (due := game.due(state)) is not None:
        events = [*events, *game.on_time(state, due, CHANCE)]
    yield events
    if step.has_reply:
        yield game.decide(state, RIVAL, game.legal_moves(state, RIVAL)[0], THINKING_MS, CHANCE)


def _frame(game: AnyRules, state: Any, events: Sequence[Any], may_move: bool = True) -> dict[str, Any]:
    over = game.is_over(state)
    table = {
        "status": "finished" if over else "playing",
        "to_act": game.to_act(state),
        "legal_moves": game.legal_moves(state, LEARNER) if may_move else [],
        "state": game.view(state, LEARNER),
        "result": game.score(state) if over else None,
    }
    return {"table": table, "events": [game.mask(event, LEARNER) for event in events]}
