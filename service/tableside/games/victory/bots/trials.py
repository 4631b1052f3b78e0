"""The hard bot: tries each move in many deals that fit the play so far."""

from functools import lru_cache
from math import exp, sqrt
from random import Random

from tableside.core import Json
from tableside.games.thinking.budget import Budget
from tableside.games.thinking.search import best_by_trial
from tableside.games.thinking.sight import Sight
from tableside.games.victory.bots.deal import Deal
from tableside.games.victory.bots.rules_of_thumb import may_push, medium
from tableside.games.victory.bots.worlds import World, Worlds
from tableside.games.victory.track import Track, square_ahead

NEGLIGIBLE_CHANCE = 0.001

# Fitted to who went on to win in games between medium bots, and rounded.
_CHOICE_SQUARES = 3.6
"""What changing the scale for a fresh hand is worth, divided by the number of players."""
_CHOICE_SHARE_BY_TRICKS = (0.5, 0.25)
"""The share of that worth for a pawn that is one or two tricks from a Victory square."""
_JUMP_SHARE = 0.4
_LUCK = 1.4


def hard(sight: Sight, rng: Random, budget: Budget) -> Json:
    trial = Trial(sight, rng)
    return best_by_trial(moves_to_try(sight, rng), trial.imagine, trial.outcome, budget, NEGLIGIBLE_CHANCE)


def moves_to_try(sight: Sight, rng: Random) -> list[Json]:
    """With medium's move first."""
    first_guess = medium(sight, rng)
    if sight.state["phase"] == "advance" and not may_push(sight):
        return [first_guess]
    return sorted(sight.legal_moves, key=lambda move: move != first_guess)


class Trial:
    """Deals that fit what a seat has seen, and its chance to win after a move in one of them."""

    def __init__(self, sight: Sight, rng: Random) -> None:
        self._seat, self._rng = sight.seat, rng
        self._seen, self._worlds = Deal.seen(sight), Worlds(sight)

    def imagine(self) -> World:
        return self._worlds.imagine(self._rng)

    def outcome(self, world: World, move: Json) -> float:
        deal = self._seen.with_hands(world.hands)
        deal.make(move)
        deal.play_out(world.manners)
        return chance_to_win(deal.track, tuple(deal.pawns), deal.chooser, self._seat)


@lru_cache(maxsize=4096)
def chance_to_win(track: Track, pawns: tuple[int, ...], chooser: int | None, seat: int) -> float:
    """An estimate between two deals. A lead counts for more, the less of the race is left."""
    if track.goal in pawns:
        return float(pawns[seat] == track.goal)
    choice = _CHOICE_SQUARES / len(pawns)
    standings = []
    for owner, square in enumerate(pawns):
        landing = square_ahead(pawns, owner)
        standing = square + _JUMP_SHARE * (landing - square - 1) + choice * (owner == chooser)
        for further, share in enumerate(_CHOICE_SHARE_BY_TRICKS):
            if landing + further in track.victory_squares:
                standing += choice * share
        standings.append(standing)
    luck = _LUCK * sqrt(track.goal - max(pawns) + 1)
    odds = [exp((standing - max(standings)) / luck) for standing in standings]
    return odds[seat] / sum(odds)
