"""Each person's finished games, alone and against each rival, with their running totals."""

from itertools import permutations, takewhile
from typing import Literal, NamedTuple

from sqlalchemy import (
    BigInteger,
    Integer,
    Table,
    Text,
    TextClause,
    bindparam,
    func,
    or_,
    select,
    text,
    tuple_,
)

from tableside.rivals.rows.schema import meeting_totals, meetings, result_totals, results
from tableside.store.database import Row, Session

Outcome = Literal["ahead", "behind", "level"]


class Result(NamedTuple):
    player_id: str
    table_id: str
    game: str
    practice: int
    won: int | None
    best_ms: int | None


class Meeting(NamedTuple):
    player_id: str
    rival_id: str
    table_id: str
    game: str
    ended_at: int
    outcome: Outcome
    score: int
    rival_score: int


class Cursor(NamedTuple):
    """A position in a list that runs from the latest to the earliest."""

    at: int = 10**15
    id: str = ""


# Core has no upsert that compiles for both back ends, but they spell it alike.
def _insert_once(table: Table) -> TextClause:
    values = ", ".join(f":{name}" for name in table.c.keys())  # noqa: SIM118
    return text(f"INSERT INTO {table.name} VALUES ({values}) ON CONFLICT DO NOTHING")


_RESULT_SUMS = (
    "SELECT player_id, game, practice, count(won), coalesce(sum(won), 0), min(best_ms) FROM results "
    "WHERE {} GROUP BY player_id, game, practice"
)
_MEETING_SUMS = (
    "SELECT player_id, rival_id, game, count(*), count(*) FILTER (WHERE outcome = 'ahead'), "
    "count(*) FILTER (WHERE outcome = 'behind'), max(ended_at) FROM meetings "
    "WHERE {} GROUP BY player_id, rival_id, game"
)
_ADD_RESULT, _ADD_MEETING = _insert_once(results), _insert_once(meetings)
_COUNT_RESULT = text(
    "INSERT INTO result_totals AS t "
    + _RESULT_SUMS.format("player_id = :player_id AND table_id = :table_id")
    + " ON CONFLICT (player_id, game, practice) DO UPDATE SET played = t.played + excluded.played, "
    "won = t.won + excluded.won, best_ms = CASE WHEN t.best_ms IS NULL OR excluded.best_ms < t.best_ms "
    "THEN excluded.best_ms ELSE t.best_ms END"
)
_COUNT_MEETING = text(
    "INSERT INTO meeting_totals AS t "
    + _MEETING_SUMS.format("player_id = :player_id AND rival_id = :rival_id AND table_id = :table_id")
    + " ON CONFLICT (player_id, rival_id, game) DO UPDATE SET played = t.played + 1, "
    "ahead = t.ahead + excluded.ahead, behind = t.behind + excluded.behind, "
    "last_at = CASE WHEN excluded.last_at > t.last_at THEN excluded.last_at ELSE t.last_at END"
)
_SUMS = {"result_totals": _RESULT_SUMS, "meeting_totals": _MEETING_SUMS}
_THEIRS = "player_id = :player_id"
_SUM_AFRESH = [
    text(sql)
    for name, sums in _SUMS.items()
    for sql in (f"DELETE FROM {name} WHERE {_THEIRS}", f"INSERT INTO {name} {sums.format(_THEIRS)}")
]
_WRONG_TOTALS = [
    text(f"SELECT player_id FROM ({one} EXCEPT {other}) AS wrong")
    for name, sums in _SUMS.items()
    for one, other in permutations([sums.format("1 = 1"), f"SELECT * FROM {name}"])
]

_player_id, _rival_id = bindparam("player_id", type_=Text), bindparam("rival_id", type_=Text)
_cursor = tuple_(bindparam("at", type_=BigInteger), bindparam("id", type_=Text))
_most = bindparam("most", type_=Integer)
_mine, _last_at = meeting_totals.c.player_id == _player_id, func.max(meeting_totals.c.last_at)
_RIVALS = (
    select(_last_at, meeting_totals.c.rival_id)
    .where(_mine)
    .group_by(meeting_totals.c.rival_id)
    .having(tuple_(_last_at, meeting_totals.c.rival_id) < _cursor)
    .order_by(_last_at.desc(), meeting_totals.c.rival_id.desc())
    .limit(_most)
)
_RECORD = (
    select(*(meeting_totals.c[name] for name in ("game", "played", "ahead", "behind")))
    .where(_mine, meeting_totals.c.rival_id == _rival_id)
    .order_by(meeting_totals.c.game)
)
_ours = (meetings.c.player_id == _player_id, meetings.c.rival_id == _rival_id)
_latest_first = (meetings.c.ended_at.desc(), meetings.c.table_id.desc())
_earlier = tuple_(meetings.c.ended_at, meetings.c.table_id) < _cursor
_MEETINGS = select(meetings).where(*_ours, _earlier).order_by(*_latest_first).limit(_most)
_OUTCOMES = select(meetings.c.outcome).where(*_ours).order_by(*_latest_first).limit(_most)
_FIGURES = (
    select(*(result_totals.c[name] for name in ("game", "practice", "played", "won", "best_ms")))
    .where(result_totals.c.player_id == _player_id)
    .order_by(result_totals.c.game)
)
_this_table = bindparam("table_id", type_=Text)
_FORGET = (
    results.delete().where(results.c.player_id == _player_id, results.c.table_id == _this_table),
    meetings.delete().where(
        or_(meetings.c.player_id == _player_id, meetings.c.rival_id == _player_id),
        meetings.c.table_id == _this_table,
    ),
)


def add_result(session: Session, result: Result) -> None:
    """A game counts once, however often it is added. So does a meeting."""
    if session.run(_ADD_RESULT, **result._asdict()):
        session.run(_COUNT_RESULT, player_id=result.player_id, table_id=result.table_id)


def add_meeting(session: Session, meeting: Meeting) -> None:
    if session.run(_ADD_MEETING, **meeting._asdict()):
        session.run(
            _COUNT_MEETING, player_id=meeting.player_id, rival_id=meeting.rival_id, table_id=meeting.table_id
        )


def forget(session: Session, player_id: str, table_id: str) -> None:
    """The totals are wrong until they are summed afresh."""
    for statement in _FORGET:
        session.run(statement, player_id=player_id, table_id=table_id)


def sum_afresh(session: Session, player_id: str) -> None:
    for statement in _SUM_AFRESH:
        session.run(statement, player_id=player_id)


def wrong_totals(session: Session) -> set[str]:
    """The players whose totals are not the sums of their games."""
    return {player_id for statement in _WRONG_TOTALS for (player_id,) in session.rows(statement)}


def rivals(session: Session, player_id: str, before: Cursor, most: int) -> list[Cursor]:
    """When each was last played, and their id."""
    return [Cursor(*row) for row in session.rows(_RIVALS, player_id=player_id, most=most, **before._asdict())]


def record_against(session: Session, player_id: str, rival_id: str) -> list[Row]:
    """For each game: its id, and how many were played, ended ahead and ended behind."""
    return session.rows(_RECORD, player_id=player_id, rival_id=rival_id)


def meetings_with(
    session: Session, player_id: str, rival_id: str, before: Cursor, most: int
) -> list[Meeting]:
    rows = session.rows(_MEETINGS, player_id=player_id, rival_id=rival_id, most=most, **before._asdict())
    return [Meeting(*row) for row in rows]


def current_run(session: Session, player_id: str, rival_id: str, most: int) -> list[Outcome]:
    """The latest outcomes, for as long as they were the same."""
    outcomes = [
        outcome for (outcome,) in session.rows(_OUTCOMES, player_id=player_id, rival_id=rival_id, most=most)
    ]
    return list(takewhile(lambda outcome: outcome == outcomes[0], outcomes))


def figures(session: Session, player_id: str) -> list[Row]:
    """For each game, in practice or not: how many were played and won, and the best time."""
    return session.rows(_FIGURES, player_id=player_id)
