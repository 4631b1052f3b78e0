"""What a game is worth: points in its series, and ratings on its ladder. It is pure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, permutations, product
from statistics import fmean

from openskill.models import PlackettLuce

from tableside.rooms.rows.series import Result, RoomTable
from tableside.rooms.rows.standings import Rating, Score
from tableside.tables.model.places import compared, places, uncounted, won_by
from tableside.tables.model.table import AnyTable

MOST_POINTS = 10
BYE_POINTS = 5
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
    is_rated = not (helped or any(seat.bot for seat in table.seats))
    return Result(placed, won_by(table) or [], is_rated, compared(table), uncounted(table))


def placed_by(scores: Sequence[float], *, lowest_wins: bool) -> list[int]:
    return [1 + sum(other < own if lowest_wins else other > own for other in scores) for own in scores]


def points(placed: Sequence[int]) -> list[int]:
    """Ten times the share of rivals that one placed above, a level one counting half, rounded half up."""
    rivals = len(placed) - 1
    halves = [2 * sum(other > own for other in placed) + placed.count(own) - 1 for own in placed]
    return [(MOST_POINTS * each + rivals) // (2 * rivals) for each in halves]


def gains(table: RoomTable) -> list[int] | None:
    """Each seat's points, if the table gives any."""
    if table.lineup.bye:
        return [BYE_POINTS]
    return points(table.lineup.result.places) if table.lineup.result else None


def scores(table: RoomTable) -> list[Score]:
    """A bye is no game played, and nor is one that its player never saw."""
    result, players = table.lineup.result, table.lineup.players
    unplayed, winners = (result.uncounted, result.winners) if result else ([0], [])
    return [
        Score(table.series_id, players[seat], gained, int(seat not in unplayed), int(seat in winners))
        for seat, gained in enumerate(gains(table) or ())
    ]


def rated_places(table: RoomTable) -> dict[str, int]:
    """The place of each player whom the game rates. It takes two."""
    result = table.lineup.result
    if not (result and result.rated):
        return {}
    seats = range(len(result.places)) if result.compared is None else result.compared
    return {table.lineup.players[seat]: result.places[seat] for seat in seats} if len(seats) > 1 else {}


def rated(game: str, at: int, placed: Mapping[str, int], before: Mapping[str, Rating | None]) -> list[Rating]:
    """Each player's rating after a game: the mean over the orders that level players could have had.

    The model's own way with ties can rate a shared first place no higher than the third.
    """
    old = {
        player: before[player] or Rating(game, player, _MODEL.mu, _MODEL.sigma, 0, []) for player in placed
    }
    outcomes = []
    for order in _orders(placed) if placed else ():
        teams = _MODEL.rate([[_MODEL.rating(old[player].mu, old[player].sigma)] for player in order])
        outcomes.append({player: new for player, [new] in zip(order, teams, strict=True)})
    return [
        each._replace(
            mu=(mu := fmean(outcome[player].mu for outcome in outcomes)),
            sigma=fmean(outcome[player].sigma for outcome in outcomes),
            played=each.played + 1,
            history=[*each.history, (at, shown(mu))][-HISTORY_KEPT:],
        )
        for player, each in old.items()
    ]


def _orders(placed: Mapping[str, int]) -> Iterator[list[str]]:
    level = ([each for each in placed if placed[each] == place] for place in sorted(set(placed.values())))
    return (list(chain(*groups)) for groups in product(*map(permutations, level)))


def shown(mu: float) -> int:
    return round(_NEWCOMER + _SCALE * (mu - _MODEL.mu))


def season_totals(scores: Iterable[Score], best_of: int | None) -> list[Score]:
    """The best first. Only the `best_of` best series add up, and `played` counts all with a game played."""
    own, totals = defaultdict(list), []
    for score in sorted(scores, key=_best_first):
        own[score.member_id].append(score)
    for member, its in own.items():
        best, attended = its[:best_of], sum(each.played > 0 for each in its)
        totals.append(Score("", member, sum(s.points for s in best), attended, sum(s.won for s in best)))
    return sorted(totals, key=_best_first)


def _best_first(score: Score) -> tuple[int, int, str]:
    return -score.points, -score.won, score.member_id


def standing_places(best_first: Sequence[Score]) -> dict[str, int]:
    """By points, then wins. Those who are still level share a place."""
    first_with: dict[tuple[int, int], int] = {}
    return {
        score.member_id: first_with.setdefault((score.points, score.won), place)
        for place, score in enumerate(best_first, 1)
    }
