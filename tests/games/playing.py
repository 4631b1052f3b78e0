"""A referee with no server, and seeded random play on top of it."""

import hashlib
import random
from dataclasses import dataclass, replace
from typing import Any

import pytest

from tableside.core import Refusal
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES

NOON = 1_767_268_800_000
"""2026-01-01T12:00:00.000Z, when every match starts."""
MOST_STEPS = 5_000


@dataclass(frozen=True)
class Step:
    """One batch of events. `move` is None for the start, a timer and a missed deadline."""

    before: Any
    now: int
    events: list
    after: Any
    seat: int | None = None
    move: dict | None = None


class Match:
    """Asks a game the same questions as a table does, in the same order."""

    def __init__(self, game_id, players=2, *, first_seat=0, handicaps_ms=(), seed=0, chance=None, **options):
        self.game = GAMES[game_id].rules
        self.seats = range(players)
        self.chance = chance or Chance(hashlib.sha256(str(seed).encode()).digest())
        self.initial = self.state = self.game.initial(Setup(players, first_seat, options, handicaps_ms))
        self.now = NOON
        self.steps = []
        self._record(self.game.start(self.state, self.chance))

    @property
    def log(self):
        return [event for step in self.steps for event in step.events]

    @property
    def to_act(self):
        return list(self.game.to_act(self.state))

    @property
    def over(self):
        return self.game.is_over(self.state)

    @property
    def due(self):
        return self.game.due(self.state)

    @property
    def result(self):
        assert self.over
        return self.game.score(self.state)

    def view(self, viewer=None):
        return self.game.view(self.state, viewer)

    def legal_moves(self, seat):
        return list(self.game.legal_moves(self.state, seat)) if seat in self.to_act else []

    def arrange(self, **fields):
        """Sets up a position without playing to it."""
        self.state = replace(self.state, **fields)
        return self

    def play(self, seat, move):
        return self._record(judge(self.game, self.state, seat, move, self.now, self.chance), seat, move)

    def refusal(self, seat, move):
        with pytest.raises(Refusal) as raised:
            self.play(seat, move)
        return raised.value

    def wait_until(self, moment):
        """Moves the clock on, and runs each timer at the time that it is due."""
        while (due := self.due) is not None and due <= moment:
            self.now = max(self.now, due)
            assert self._record(self.game.on_time(self.state, self.now, self.chance)), "A timer did nothing"
        self.now = moment

    def miss_deadline(self, seat):
        """The events of a forfeit, or None where the game wants a bot to move instead."""
        events = self.game.forfeit(self.state, seat, self.now, self.chance)
        return None if events is None else self._record(events)

    def _record(self, events, seat=None, move=None):
        before, self.state = self.state, self.game.after(self.state, events)
        self.steps.append(Step(before, self.now, list(events), self.state, seat, move))
        return list(events)


def judge(game, state, seat, move, now, chance):
    game.check_moment(state, move, now)
    if seat not in game.to_act(state):
        raise Refusal("not_your_turn", "It is not your turn.")
    return list(game.decide(state, seat, move, now, chance))


def types(events):
    return [event["type"] for event in events]


def random_match(game_id, players, *, seed=0, **options):
    """A whole game of random moves, with some dawdling and some missed deadlines."""
    rng = random.Random(seed)
    match = Match(game_id, players, first_seat=rng.randrange(players), seed=seed, **options)
    while not match.over:
        assert len(match.steps) < MOST_STEPS, "The game does not end"
        # The shortest pause outlasts the reveal of a roll, so that every listed move is on time.
        match.wait_until(match.now + (30_000 if rng.random() < 0.03 else rng.randint(800, 1_000)))
        if not match.over:
            _act(match, rng)
    return match


def _act(match, rng):
    seat = rng.choice(match.to_act)
    is_late = seat in match.game.on_the_clock(match.state) and rng.random() < 0.05
    if is_late and match.miss_deadline(seat) is not None:
        return
    match.play(seat, _choose(match, seat, rng))


def _choose(match, seat, rng):
    move = rng.choice(match.legal_moves(seat))
    if move["type"] != "grab":
        return move
    # Blind grabs are nearly always wrong, and a game of them would take thousands of rounds.
    tile = target_in(match.view(seat)) if rng.random() < 0.6 else move["tile"]
    return {**move, "tile": tile, "reaction_ms": rng.choice([None, rng.randrange(2_000)])}


def target_in(view):
    """The tile to grab in Horses, worked out as a player would."""
    horse = "-".join(sorted(set(view["dice"])))
    rosettes = [tile for tile in view["middle"] if tile.startswith("rosette")]
    return horse if horse in view["middle"] else min(rosettes)
