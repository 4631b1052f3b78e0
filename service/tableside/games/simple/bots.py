"""Bots for a game that brings none. They play it out at random, in worlds that fit what they have seen."""

from contextlib import suppress
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from tableside.core import Json
from tableside.games.chance import Chance, Draws
from tableside.games.protocol import AnyRules
from tableside.games.simple.rules import SimpleRules, copied
from tableside.games.thinking.bots import Bots
from tableside.games.thinking.budget import Budget, StepBudget
from tableside.games.thinking.search import best_by_trial
from tableside.games.thinking.sight import Sight

MOST_TRIED = 10
LONGEST_PLAYOUT = 300
PLAYOUTS_A_MOVE = {"easy": 6, "medium": 16}


class _World(NamedTuple):
    fields: Json
    seed: float


def bots_for(rules: AnyRules) -> Bots:
    if not isinstance(rules, SimpleRules):
        return Bots(lambda sight, rng: rng.choice(sight.legal_moves))

    def briefly(playouts: int, sight: Sight, rng: Random) -> Json:
        return _best(rules, sight, rng, StepBudget(playouts * min(len(sight.legal_moves), MOST_TRIED)))

    easy, medium = (partial(briefly, PLAYOUTS_A_MOVE[level]) for level in ("easy", "medium"))
    return Bots(medium, easy, hard=partial(_best, rules))


def _best(rules: SimpleRules, sight: Sight, rng: Random, budget: Budget) -> Json:
    tried = rng.sample(sight.legal_moves, min(len(sight.legal_moves), MOST_TRIED))
    players = sight.events[0]["players"]
    return best_by_trial(
        tried,
        partial(_imagine, rules, sight, players, rng),
        partial(_lead, rules, sight.seat, players),
        budget,
        0,
    )


def _imagine(rules: SimpleRules, sight: Sight, players: int, rng: Random) -> _World:
    """Plays the game again with other chance, and after each move puts right what the seat saw."""
    draws = _draws(rng)
    state = rules.set_up(players, draws)
    for event in sight.events:
        if event["type"] == "moved":
            # A move that was really made may be impossible in an imagined world, such as a card not held.
            with suppress(Exception):
                move = event["move"] or rng.choice(rules.moves(state, event["seat"]))
                rules.play(state, event["seat"], players, move, draws)
        for field, value in copied(event["public"]).items():
            setattr(state, field, value)
        for field, by_seat in copied(event["own"]).items():
            getattr(state, field)[sight.seat] = by_seat[sight.seat]
    return _World(vars(state), rng.random())


def _lead(rules: SimpleRules, seat: int, players: int, world: _World, move: Json) -> float:
    """Over the mean of the others, at the end."""
    state, rng = rules.state_of(world.fields), Random(world.seed)
    draws = _draws(rng)
    with suppress(Exception):  # The imagined world may be one that the rules never meet.
        turn = rules.play(state, seat, players, move, draws)
        for _ in range(LONGEST_PLAYOUT):
            if rules.has_ended(state):
                break
            turn = rules.play(state, turn, players, rng.choice(rules.moves(state, turn)), draws)
    ranks = rules.ranks({"scores": rules.scores(state)})
    return ranks[seat] - fmean(rank for other, rank in enumerate(ranks) if other != seat)


def _draws(rng: Random) -> Draws:
    return Chance(rng.randbytes(32)).draws("imagined")
