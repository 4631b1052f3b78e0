"""The running totals of a room's games: each series' standings, and each game's ladder."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Select, bindparam, select

from tableside.identity.rows.schema import players
from tableside.rooms.rows.schema import ratings, series, standings
from tableside.store import counters
from tableside.store.database import Session
from tableside.store.upsert import upsert_row


class Score(NamedTuple):
    series_id: str
    member_id: str
    points: int
    played: int
    won: int


class Rating(NamedTuple):
    game: str
    player_id: str
    mu: float
    sigma: float
    played: int
    history: list[tuple[int, int]]
    """The time and the shown rating after each of the latest games."""


class Looks(NamedTuple):
    """Both are None for a bot, and for a player who has been deleted."""

    name: str | None
    avatar: str | None


_scores = select(*(standings.c[name] for name in Score._fields)).where(
    standings.c.room_id == bindparam("room_id")
)
_OF_SERIES = (
    _scores.add_columns(players.c.name, players.c.avatar)
    .outerjoin(players, players.c.id == standings.c.member_id)
    .where(standings.c.series_id == bindparam("series_id"))
    .order_by(standings.c.points.desc(), standings.c.won.desc(), standings.c.member_id)
)
_OF_SEASONS = (
    _scores.add_columns(players.c.name, players.c.avatar, series.c.season_id)
    .join_from(standings, series, series.c.id == standings.c.series_id)
    .outerjoin(players, players.c.id == standings.c.member_id)
    .where(series.c.room_id == bindparam("room_id"), series.c.season_id.is_not(None))
)
_ADD = upsert_row(standings, adding=("points", "played", "won"))
_ratings = select(*(ratings.c[name] for name in Rating._fields)).where(
    ratings.c.room_id == bindparam("room_id")
)
_ONE_RATING = _ratings.where(
    ratings.c.game == bindparam("game"), ratings.c.player_id == bindparam("player_id")
)
_SAVE_RATING = upsert_row(ratings)
_DROP_SCORE = standings.delete().where(*(key == bindparam(key.name) for key in standings.primary_key.columns))
_DROP_EMPTY_SCORES = standings.delete().where(
    *(standings.c[name] == bindparam(name) for name in ("room_id", "series_id")),
    standings.c.played == 0,
    standings.c.points == 0,
)
_DROP_RATINGS = ratings.delete().where(ratings.c.room_id == bindparam("room_id"))


def take_turn(session: Session, room_id: str) -> int:
    """Numbers the room's games. Whoever takes a number has its totals to themselves until they commit."""
    return counters.add(session, _games(room_id), 1)


def lock(session: Session, room_id: str) -> None:
    """No game of the room is counted until this transaction ends."""
    counters.add(session, _games(room_id), 0)


def _games(room_id: str) -> str:
    return f"room_games/{room_id}"


def of_series(session: Session, room_id: str, series_id: str) -> list[tuple[Score, Looks]]:
    """The best first."""
    rows = session.rows(_OF_SERIES, room_id=room_id, series_id=series_id)
    return [(Score(*row[:-2]), Looks(*row[-2:])) for row in rows]


def by_season(session: Session, room_id: str) -> dict[str, list[tuple[Score, Looks]]]:
    found = defaultdict(list)
    for row in session.rows(_OF_SEASONS, room_id=room_id):
        found[row[-1]].append((Score(*row[:-3]), Looks(*row[-3:-1])))
    return found


def all_scores(session: Session, room_id: str) -> list[Score]:
    return [Score(*row) for row in session.rows(_scores, room_id=room_id)]


def add_scores(session: Session, room_id: str, scores: Iterable[Score]) -> None:
    session.run_each(_ADD, ({"room_id": room_id, **score._asdict()} for score in scores))


def subtract_scores(session: Session, room_id: str, series_id: str, scores: Iterable[Score]) -> None:
    """Whoever is left with no game and no bye leaves the standings."""
    add_scores(session, room_id, (Score(*each[:2], -each.points, -each.played, -each.won) for each in scores))
    session.run(_DROP_EMPTY_SCORES, room_id=room_id, series_id=series_id)


def _read_ratings(session: Session, statement: Select[Any], **params: str) -> list[Rating]:
    found = (Rating(*row) for row in session.rows(statement, **params))
    return [
        each._replace(history=msgspec.json.decode(str(each.history), type=list[tuple[int, int]]))
        for each in found
    ]


def all_ratings(session: Session, room_id: str) -> list[Rating]:
    return _read_ratings(session, _ratings, room_id=room_id)


def rating(session: Session, room_id: str, game: str, player_id: str) -> Rating | None:
    return next(
        iter(_read_ratings(session, _ONE_RATING, room_id=room_id, game=game, player_id=player_id)), None
    )


def save_ratings(session: Session, room_id: str, changed: Iterable[Rating]) -> None:
    rows = (
        {"room_id": room_id, **each._asdict(), "history": msgspec.json.encode(each.history).decode()}
        for each in changed
    )
    session.run_each(_SAVE_RATING, rows)


def replace(session: Session, room_id: str, scores: Iterable[Score], ladders: Iterable[Rating]) -> None:
    """A room may have had thousands of series, so only the scores that differ are written."""
    old, new = set(all_scores(session, room_id)), set(scores)
    session.run_each(_DROP_SCORE, ({"room_id": room_id, **score._asdict()} for score in old - new))
    add_scores(session, room_id, new - old)
    session.run(_DROP_RATINGS, room_id=room_id)
    save_ratings(session, room_id, ladders)
