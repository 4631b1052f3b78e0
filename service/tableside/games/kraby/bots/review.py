"""Looks back on a game of Kraby: what each decision cost, and who was likely to win."""

from math import exp, sqrt
from random import Random
from statistics import fmean

from tableside.core import Json
from tableside.games.kraby.bots.claims import NEGLIGIBLE_CHANCE, ClaimTrial, Draft, claims_to_try, outlook
from tableside.games.kraby.bots.playouts import Playouts
from tableside.games.kraby.bots.position import Position
from tableside.games.kraby.bots.sea import Slide
from tableside.games.thinking.bots import Verdict
from tableside.games.thinking.budget import StepBudget
from tableside.games.thinking.search import best_by_trial, mean_gain
from tableside.games.thinking.sight import Sight

_DRAFTS_TO_CHOOSE = 1000
_ENDINGS_TO_COMPARE = 200
_ENDGAME_CELLS = 8
_ENDGAME_SLIDES = 4
_ENDGAME_DEALS = 12

# The lead in points that makes a win about three times as likely, for each square root of the cells left.
# Fitted to who went on to win in 350 games between easy and medium bots, and rounded.
_LUCK = 0.85
_LUCK_AN_OPEN_CLAIM = {2: 0.2, 3: 1.2, 4: 1.2}
_LEAST_LUCK = 0.2
_SAFEST_LEAD = 1.5
"""In units of luck. Before the endgame no lead counts as safer, or no move of a lopsided game would cost."""


def judge(sight: Sight, move: Json, rng: Random) -> Verdict:
    position = Position(sight)
    if move["type"] == "slide":
        return _judge_slide(sight, position, move, rng)
    trial = ClaimTrial(position, rng)
    moves = [move, *(each for each in claims_to_try(sight, position) if each != move)]
    best = best_by_trial(
        moves, trial.imagine, trial.outcome, StepBudget(_DRAFTS_TO_CHOOSE), NEGLIGIBLE_CHANCE
    )
    return Verdict(best, mean_gain(best, move, trial.imagine, trial.outcome, _ENDINGS_TO_COMPARE))


def chances(sight: Sight, _state: object) -> list[float]:
    """Goes by the board and the claims alone."""
    position = Position(sight)
    return _shares(_scores(position, _forecasts(position)), _luck(position))


def mistake(decision: Json) -> tuple[str, str | None]:
    """A chance stays on the board for turns on end, while the way to take it and its worth change."""
    best, reason = decision["best"], decision["reason"]
    aim = "claim" if best["type"] == "claim" else reason["code"]
    return aim, reason["params"].get("colour", best.get("colour"))


def _judge_slide(sight: Sight, position: Position, move: Json, rng: Random) -> Verdict:
    sea, stakes = position.sea, outlook(position, rng).stakes
    slides = sorted(sea.slides(position.hand, stakes, position.tuning), reverse=True)
    played = next(s for s in slides if (s.colour, s.cell) == (move["colour"], position.cell_of(move)))
    if sea.cells_left > _ENDGAME_CELLS:
        scores = _scores(position, _forecasts(position))
        lead = scores[position.seat] - max(scores[rival] for rival in position.rivals)
        luck = max(_luck(position), abs(lead) / _SAFEST_LEAD)
        gains = {slide: slide.merit - slides[0].merit for slide in (played, slides[0])}
    else:
        scores = _scores(position, {colour: shoal.value for colour, shoal in sea.shoals.items()})
        luck, playouts = _luck(position), Playouts(position, stakes)
        worlds = [playouts.imagine(rng) for _ in range(_ENDGAME_DEALS)]
        gains = {
            slide: fmean(playouts.outcome(world, slide) for world in worlds) - sea.worth(stakes)
            for slide in dict.fromkeys((played, *slides[:_ENDGAME_SLIDES]))
        }

    def chance_after(slide: Slide) -> float:
        raised = [score + gains[slide] * (seat == position.seat) for seat, score in enumerate(scores)]
        return _shares(raised, luck)[position.seat]

    best = max(gains, key=gains.__getitem__)
    return Verdict(position.move_for(best, sight.legal_moves), chance_after(best) - chance_after(played))


def _forecasts(position: Position) -> dict[str, float]:
    tuning = position.tuning
    return {
        colour: fmean(
            position.sea.forecast(colour, weights, 0) for weights in (tuning.wanted, tuning.unwanted)
        )
        for colour in position.box.colours
    }


def _scores(position: Position, values: dict[str, float]) -> list[float]:
    """The final scores, if the colours ended on these values."""
    draft = Draft(position, values)
    draft.finish(position.seat)
    return [sum(hold * values[colour] for colour, hold in ship.items()) for ship in draft.ships]


def _luck(position: Position) -> float:
    spread = _LUCK + _LUCK_AN_OPEN_CLAIM[position.players] * fmean(position.claims_to_come)
    return max(spread * sqrt(position.sea.cells_left), _LEAST_LUCK)


def _shares(scores: list[float], luck: float) -> list[float]:
    odds = [exp((score - max(scores)) / luck) for score in scores]
    return [each / sum(odds) for each in odds]
