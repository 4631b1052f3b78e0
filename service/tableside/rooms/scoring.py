"""What a game is worth: points in its series, and ratings on its ladder. It is pure."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from tableside.store.series import Result, RoomTable
from tableside.store.standings import Rating, Score
from tableside.tables.model.places import places, won_by
from tableside.tables.model.table import AnyTable

MOST_POINTS = 10
PROVISIONAL_GAMES = 10
HISTORY_KEPT = 100
_NEWCOMER, _SCALE = 1500, 40
_MODEL = PlackettLuce()


def result_of(table: AnyTable) -> Result | None:
    if (placed := places(table)) is None:
        return None
    helped = (
        table.options["hints"] or table.rules.moves_handicaps(table.options) or any(table.handicaps_ms or ())
    )
    return Result(placed, won_by(table) or [], rated=not (helped or any(seat.bot for seat in table.seats)))


def points(placed: Sequence[int]) -> list[int]:
    """Ten times the share of rivals that one placed above, a level one counting half, rounded half up."""
    rivals = len(placed) - 1
    halves = [2 * sum(other > own for other in placed) + placed.count(own) - 1 for own in placed]
    return [(MOST_POINTS * each + rivals) // (2 * rivals) for each in halves]


def scores(table: RoomTable, result: Result) -> list[Score]:
    return [
        Score(table.series_id, member, gained, 1, int(seat in result.winners))
        for seat, (member, gained) in enumerate(zip(table.lineup.players, points(result.places), strict=True))
    ]


def rated(table: RoomTable, result: Result, before: Sequence[Rating | None]) -> list[Rating]:
    """Each seat's rating after the game."""
    old = [
        rating or Rating(table.game, player, _MODEL.mu, _MODEL.sigma, 0, [])
        for player, rating in zip(table.lineup.players, before, strict=True)
    ]
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in old]
    return [
        each._replace(
            mu=new.mu,
            sigma=new.sigma,
            played=each.played + 1,
            history=[*each.history, (table.changed_at, shown(new.mu))][-HISTORY_KEPT:],
        )
        for each, [new] in zip(
            old, _MODEL.rate(teams, ranks=[float(place) for place in result.places]), strict=True
        )
    ]


def shown(mu: float) -> int:
    return round(_NEWCOMER + _SCALE * (mu - _MODEL.mu))


def standing_places(best_first: Sequence[Score]) -> dict[str, int]:
    """By points, then wins. Those who are still level share a place."""
    first_with: dict[tuple[int, int], int] = {}
    return {
        score.member_id: first_with.setdefault((score.points, score.won), place)
        for place, score in enumerate(best_first, 1)
    }
