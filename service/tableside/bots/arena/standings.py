"""Win shares, and how sure they are."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean

from tableside.bots.arena.match import Outcome

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Standing:
    bot: str
    wins: float
    win_share: float
    interval_95: tuple[float, float]
    mean_score: float


def standings(bots: Sequence[str], outcomes: Sequence[Outcome]) -> list[Standing]:
    """One line for each bot, in the order named."""
    lines = []
    for index, bot in enumerate(bots):
        wins = sum(outcome.wins[index] for outcome in outcomes)
        mean_score = fmean(outcome.scores[index] for outcome in outcomes)
        lines.append(
            Standing(bot, wins, wins / len(outcomes), wilson_interval(wins, len(outcomes)), mean_score)
        )
    return lines


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """Unlike the usual share ± error, it stays honest near 0% and 100%."""
    z_squared = _Z_95**2
    centre = (wins + z_squared / 2) / (games + z_squared)
    reach = _Z_95 * sqrt(wins * (games - wins) / games + z_squared / 4) / (games + z_squared)
    share = wins / games
    # Rounding must not leave a share of 0% or 100% outside its own interval.
    return max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach))
