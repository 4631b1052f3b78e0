"""The hard bot: judges every slide by its forecasts, then tries the best few in playouts."""

from random import Random

from tableside.core import Json
from tableside.games.kraby.bots.claims import Outlook, choose_claim, outlook
from tableside.games.kraby.bots.playouts import Playouts, World
from tableside.games.kraby.bots.position import Position
from tableside.games.kraby.bots.sea import Slide
from tableside.games.kraby.bots.weights import Tuning
from tableside.games.thinking.budget import Budget
from tableside.games.thinking.search import FEWEST_WORLDS, best_by_trial
from tableside.games.thinking.sight import Sight

_SAFE_CHANCE = 0.95
_FEWEST_TRIED = 3
_MOST_TRIED = 6
_FIRST_REVIEW = 10
_ENDGAME_PLAYOUT_STEPS = 2
_FORECAST_SHARE = 0.25
"""A few playouts are noisy, so a slide's first merit keeps a share of the verdict."""

# In points of the colour with the biggest stake.
_WORTH_TRYING = 0.5
_WORTH_TRYING_IN_ENDGAME = 1.6
_NEGLIGIBLE = 0.08


def hard(sight: Sight, rng: Random, budget: Budget, tuning: Tuning | None = None) -> Json:
    position = Position(sight, tuning)
    if sight.state["phase"] == "claim":
        return choose_claim(sight, position, rng, budget)
    return position.move_for(_choose_slide(position, outlook(position, rng), rng, budget), sight.legal_moves)


def _choose_slide(position: Position, view: Outlook, rng: Random, budget: Budget) -> Slide:
    # Judging every slide is the first step, and shows how many playouts there is time for.
    budget.allows_step()
    slides = sorted(position.sea.slides(position.hand, view.stakes, position.tuning), reverse=True)
    steps = budget.steps_left()
    playouts = Playouts(position, view.stakes)
    if playouts.to_the_end:
        steps /= _ENDGAME_PLAYOUT_STEPS
    affordable = int(min(steps / FEWEST_WORLDS, _MOST_TRIED))
    if affordable < _FEWEST_TRIED or view.chance_to_win > _SAFE_CHANCE:
        return slides[0]

    point = max(map(abs, view.stakes.values()))
    least_merit = slides[0].merit - point * (
        _WORTH_TRYING_IN_ENDGAME if playouts.to_the_end else _WORTH_TRYING
    )
    contenders = [slide for slide in slides[:affordable] if slide.merit >= least_merit]

    def outcome(world: World, slide: Slide) -> float:
        return _FORECAST_SHARE * slide.merit + (1 - _FORECAST_SHARE) * playouts.outcome(world, slide)

    return best_by_trial(
        contenders, lambda: playouts.imagine(rng), outcome, budget, _NEGLIGIBLE * point, _FIRST_REVIEW
    )
