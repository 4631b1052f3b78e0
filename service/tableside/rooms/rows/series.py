"""A room's series, and the tables of their rounds."""

from collections import defaultdict
from dataclasses import dataclass, field, fields
from typing import Any, Literal

import msgspec
from sqlalchemy import Integer, Select, Text, bindparam, func, null, or_, select

from tableside.jobs import due
from tableside.rooms.rows.schema import room_tables, series
from tableside.store.database import Session
from tableside.store.upsert import upsert_row

Pairing = Literal["mix", "swiss"]
Status = Literal["lobby", "playing", "finished", "abandoned"]
NEWEST = 2**31 - 1
WITH_A_BOX = -1
"""In place of a round's number, for a game that was played with a real box."""


@dataclass(frozen=True, slots=True)
class Terms:
    """How a round is dealt."""

    only_here: bool = False
    table_size: int | None = None


@dataclass(slots=True)
class Deal:
    """What is kept of the latest round's deal."""

    terms: Terms = Terms()
    offered: list[str] = field(default_factory=list)
    """Those who were given a seat. Whoever then left it is not seated again unasked."""
    resting: list[str] = field(default_factory=list)
    """Those who sit out just this round."""
    vouched: list[str] = field(default_factory=list)
    """Those who were given a seat though they are not here. They keep one if the round is dealt again."""
    moved: list[str] = field(default_factory=list)
    """Those whose table a host has chosen."""


@dataclass(slots=True)
class Plan:
    games: list[str] | None = None
    """One for each round, or None for an evening."""
    options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game."""
    pairing: Pairing = "mix"
    arrivals: list[str] = field(default_factory=list)
    """Member ids, noted before anybody leaves, so that namesakes keep their numbers."""
    terms: Terms = Terms()
    deal: Deal = field(default_factory=Deal)
    withdrawn: list[str] = field(default_factory=list)
    """Those who sit out the rest of it."""
    handicaps_ms: dict[str, int] = field(default_factory=dict)
    """A tournament's or a league's own, by member."""
    beside: str | None = None
    """The id of the league that was running when it began."""

    @property
    def is_league(self) -> bool:
        return self.games is not None and self.pace != "live"

    @property
    def pace(self) -> str:
        return next((options["pace"] for options in self.options.values()), "live")


@dataclass(slots=True)
class Series:
    id: str
    room_id: str
    number: int
    name: str | None
    started_at: int
    ended_at: int | None
    round: int
    """The number of its latest round, or 0."""
    owner_id: str | None
    season_id: str | None
    plan: Plan


@dataclass(frozen=True, slots=True)
class Result:
    places: list[int]
    winners: list[int]
    rated: bool
    compared: list[int] | None = None
    """The seats that a rating compares. None for all, where the table was pruned before this was kept."""
    uncounted: list[int] = field(default_factory=list)
    """The seats whose players had no say in the game."""


@dataclass(frozen=True, slots=True)
class Box:
    """What a host entered."""

    scores: list[int | float]
    lowest_wins: bool


@dataclass(slots=True)
class Lineup:
    players: list[str]
    """Member ids, by seat."""
    first: str | None = None
    handicaps_ms: list[int] | None = None
    result: Result | None = None
    feats: dict[str, dict[int, int]] = field(default_factory=dict)
    """The game's figures for awards, by name and then by seat."""
    bye: bool = False
    """Its one player was left with no opponent."""
    spares: dict[str, str] = field(default_factory=dict)
    """By member, the other player who has their seat."""
    box: Box | None = None

    def player_for(self, member_id: str) -> str:
        return self.spares.get(member_id, member_id)

    def give(self, member_id: str, player: str) -> None:
        self.spares[member_id] = player
        if player == member_id:
            del self.spares[member_id]


@dataclass(slots=True)
class RoomTable:
    table_id: str
    room_id: str
    series_id: str
    round: int
    position: int
    game: str
    status: Status
    changed_at: int
    counted: int | None
    due_at: int | None
    lineup: Lineup

    @property
    def over(self) -> bool:
        return self.status in ("finished", "abandoned")

    @property
    def has_begun(self) -> bool:
        return self.status in ("playing", "finished") or self.lineup.first is not None


_owner = select(series.c.owner_id).where(series.c.id == room_tables.c.series_id)
ENDED = due.Query(room_tables, key=("table_id", "room_id"), owner=_owner.scalar_subquery())

_room_id, _series_id = bindparam("room_id", type_=Text), bindparam("series_id", type_=Text)
_series = select(*(series.c[each.name] for each in fields(Series))).where(series.c.room_id == _room_id)
_ONE = _series.where(series.c.id == _series_id)
_PAGE = (
    _series.where(series.c.number < bindparam("before"))
    .order_by(series.c.number.desc())
    .limit(bindparam("most", type_=Integer))
)
_IN_SEASONS = _series.where(series.c.season_id.is_not(None)).order_by(series.c.started_at, series.c.number)
_SAVE = upsert_row(series)
_FORGET_NAMES = series.update().where(series.c.room_id == bindparam("room")).values(name=null())

_tables = select(*(room_tables.c[each.name] for each in fields(RoomTable)))
_this_table = room_tables.c.table_id == bindparam("table_id")
_is_open = or_(room_tables.c.status == "lobby", room_tables.c.status == "playing")
_TABLE = _tables.where(_this_table)
_ROUNDS = _tables.where(
    room_tables.c.series_id == _series_id, room_tables.c.round.between(bindparam("first"), bindparam("last"))
).order_by(room_tables.c.round, room_tables.c.position)
_OF_ROOM = _tables.where(room_tables.c.room_id == _room_id)
_ALL = _OF_ROOM.order_by(func.coalesce(room_tables.c.counted, NEWEST), room_tables.c.table_id)
_COUNTED = _ALL.with_only_columns(room_tables.c.table_id).where(room_tables.c.counted.is_not(None))
_OPEN = _OF_ROOM.where(_is_open)
_with_a_box = room_tables.c.round == WITH_A_BOX
_LAST_ENTERED = select(func.max(room_tables.c.changed_at)).where(
    room_tables.c.series_id == _series_id, _with_a_box
)
_FORGET_TITLES = (
    room_tables.update().where(room_tables.c.room_id == bindparam("room"), _with_a_box).values(game="")
)
_SAVE_TABLE = upsert_row(room_tables)
_DROP_TABLE = room_tables.delete().where(_this_table)


def _columns(row: Series | RoomTable, as_json: str) -> dict[str, Any]:
    columns = {each.name: getattr(row, each.name) for each in fields(row)}
    return columns | {as_json: msgspec.json.encode(columns[as_json]).decode()}


def _read_series(session: Session, statement: Select[Any], **params: Any) -> list[Series]:
    rows = session.rows(statement, **params)
    return [Series(*row[:-1], msgspec.json.decode(row[-1], type=Plan)) for row in rows]  # type: ignore[call-arg]


def _read_tables(session: Session, statement: Select[Any], **params: Any) -> list[RoomTable]:
    rows = session.rows(statement, **params)
    return [RoomTable(*row[:-1], msgspec.json.decode(row[-1], type=Lineup)) for row in rows]  # type: ignore[call-arg]


def find(session: Session, room_id: str, series_id: str) -> Series | None:
    return next(iter(_read_series(session, _ONE, room_id=room_id, series_id=series_id)), None)


def page(session: Session, room_id: str, most: int, before: int = NEWEST) -> list[Series]:
    """The newest first."""
    return _read_series(session, _PAGE, room_id=room_id, before=before, most=most)


def latest(session: Session, room_id: str) -> Series | None:
    return next(iter(page(session, room_id, 1)), None)


def arrivals_by_season(session: Session, room_id: str) -> dict[str | None, list[str]]:
    """Those of each season's series, one after another."""
    found: dict[str | None, list[str]] = defaultdict(list)
    for each in _read_series(session, _IN_SEASONS, room_id=room_id):
        found[each.season_id] += each.plan.arrivals
    return found


def save(session: Session, changed: Series) -> None:
    session.run(_SAVE, **_columns(changed, "plan"))


def forget_names(session: Session, room_id: str) -> None:
    session.run(_FORGET_NAMES, room=room_id)
    session.run(_FORGET_TITLES, room=room_id)


def table(session: Session, table_id: str) -> RoomTable | None:
    return next(iter(_read_tables(session, _TABLE, table_id=table_id)), None)


def rounds(session: Session, series_id: str, first: int, last: int) -> list[RoomTable]:
    return _read_tables(session, _ROUNDS, series_id=series_id, first=first, last=last)


def latest_round(session: Session, of: Series | None) -> list[RoomTable]:
    return rounds(session, of.id, of.round, of.round) if of else []


def with_a_box(session: Session, series_id: str) -> list[RoomTable]:
    return rounds(session, series_id, WITH_A_BOX, WITH_A_BOX)


def last_entered_at(session: Session, series_id: str) -> int:
    return int(session.value(_LAST_ENTERED, series_id=series_id) or 0)


def all_tables(session: Session, room_id: str) -> list[RoomTable]:
    """In the order in which they were counted."""
    return _read_tables(session, _ALL, room_id=room_id)


def counted_ids(session: Session, room_id: str) -> list[str]:
    """In the same order."""
    return [table_id for (table_id,) in session.rows(_COUNTED, room_id=room_id)]


def open_tables(session: Session, room_id: str) -> list[RoomTable]:
    return _read_tables(session, _OPEN, room_id=room_id)


def save_table(session: Session, changed: RoomTable) -> None:
    session.run(_SAVE_TABLE, **_columns(changed, "lineup"))
    due.announce(session, changed.due_at)


def drop_table(session: Session, table_id: str) -> None:
    session.run(_DROP_TABLE, table_id=table_id)
