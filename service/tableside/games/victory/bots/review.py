"""Looks back on a game of Victory: what each decision cost, and who was likely to win."""

from itertools import product
from random import Random
from statistics import fmean

from tableside.core import Json
from tableside.games.thinking.bots import Verdict
from tableside.games.thinking.budget import StepBudget
from tableside.games.thinking.search import best_by_trial, mean_gain
from tableside.games.thinking.sight import Sight
from tableside.games.victory.bots.cards import cards_named
from tableside.games.victory.bots.deal import Deal, Manner
from tableside.games.victory.bots.trials import NEGLIGIBLE_CHANCE, Trial, chance_to_win
from tableside.games.victory.state import State

_PLAYOUTS_TO_CHOOSE = 400
_DEALS_TO_COMPARE = 120
_MANNERS = [Manner(*habits) for habits in product((True, False), repeat=2)]


def judge(sight: Sight, move: Json, rng: Random) -> Verdict:
    trial = Trial(sight, rng)
    moves = sorted(sight.legal_moves, key=lambda each: each != move)
    budget = StepBudget(_PLAYOUTS_TO_CHOOSE)
    best = best_by_trial(moves, trial.imagine, trial.outcome, budget, NEGLIGIBLE_CHANCE)
    return Verdict(best, mean_gain(best, move, trial.imagine, trial.outcome, _DEALS_TO_COMPARE))


def chances(sight: Sight, state: State) -> list[float]:
    """Plays the real hands out in several manners."""
    seen, hands = Deal.seen(sight), [cards_named(hand) for hand in state.hands]
    endings = []
    for first, second in product(_MANNERS, repeat=2):
        deal = seen.with_hands(hands)
        if state.phase == "advance":
            deal.advance()
        deal.play_out([second if seat % 2 else first for seat in range(state.players)])
        endings.append((deal.track, tuple(deal.pawns), deal.chooser))
    return [fmean(chance_to_win(*ending, seat) for ending in endings) for seat in range(state.players)]
