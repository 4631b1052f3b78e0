"""The hard bot: tries each move in many deals that fit the play so far."""

from functools import lru_cache
from math import exp, sqrt
from random import Random

from tableside.bots.budget import Budget
from tableside.bots.search import best_by_trial
from tableside.bots.sight import Sight
from tableside.bots.victory.clues import Clues
from tableside.bots.victory.deal import Deal, Manner
from tableside.bots.victory.rules_of_thumb import may_push, medium
from tableside.games.protocol import Json

World = tuple[list[int], list[Manner]]

_NEGLIGIBLE_CHANCE = 0.002
_JUMP_SQUARES = 0.8
"""A pawn ahead is a square that may be jumped."""
_CHOICE_SQUARES = 0.5
"""What it is worth to change the scale for a fresh hand."""
_LUCK = 0.85


def hard(sight: Sight, rng: Random, budget: Budget) -> Json:
    first_guess = medium(sight, rng)
    if sight.state["phase"] == "advance" and not may_push(sight):
        return first_guess
    seen, clues = Deal.seen(sight), Clues(sight)

    def imagine() -> World:
        return clues.imagine_hands(rng), clues.imagine_manners(rng)

    def outcome(world: World, move: Json) -> float:
        hands, manners = world
        deal = seen.with_hands(hands)
        deal.make(move)
        deal.play_out(manners)
        return chance_to_win(tuple(deal.pawns), deal.chooser, deal.track.goal, sight.seat)

    moves = sorted(sight.legal_moves, key=lambda move: move != first_guess)
    return best_by_trial(moves, imagine, outcome, budget, _NEGLIGIBLE_CHANCE)


@lru_cache(maxsize=4096)
def chance_to_win(pawns: tuple[int, ...], chooser: int | None, goal: int, seat: int) -> float:
    """An estimate between two deals. A lead counts for more, the less of the race is left."""
    if goal in pawns:
        return float(pawns[seat] == goal)
    progress = [square + _JUMP_SQUARES * sum(other > square for other in pawns) for square in pawns]
    if chooser is not None:
        progress[chooser] += _CHOICE_SQUARES
    luck = _LUCK * sqrt(goal - max(pawns))
    odds = [exp((squares - progress[seat]) / luck) for squares in progress]
    return 1 / sum(odds)
