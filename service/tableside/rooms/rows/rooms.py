"""Rooms, and who is in them."""

from dataclasses import asdict, dataclass, field, fields
from typing import Literal, NamedTuple

from sqlalchemy import Integer, Text, bindparam, func, select, union

from tableside.core.codes import new_id
from tableside.identity.rows import people
from tableside.identity.rows.people import ON_PHONE
from tableside.identity.rows.schema import attendance, last_seen, players
from tableside.identity.rows.sightings import AWAY_AFTER
from tableside.jobs import due
from tableside.rooms.rows.schema import room_members, rooms, series
from tableside.store.database import Session
from tableside.store.upsert import upsert_row

Role = Literal["member", "screen", "spare", "removed"]
"""A screen, such as a TV, sees the room and is no member. It may be a host. A spare plays for a member."""
_BOT = "bot-"


@dataclass(slots=True)
class RoomRow:
    id: str
    code: str | None = None
    name: str | None = None
    is_open: int = 1
    voting: int = 0
    used_at: int = 0
    due_at: int | None = None
    owner_id: str | None = None
    watch_key_hash: str | None = None


@dataclass(slots=True)
class Member:
    id: str
    role: Role
    arrival: int
    host: int = 0
    playing: int = 1
    vote: str | None = None
    handicap_ms: int = 0
    host_since: int | None = None
    one_game: int = 0
    """Whether their sitting out ends by itself."""
    spare_for: str | None = None
    person: people.Player | None = field(default=None, repr=False)
    """None for a bot."""
    seen_at: int = 0
    """When their phone was last in the room, or at one of its tables."""
    spare: "Member | None" = field(default=None, repr=False)

    @property
    def away_at(self) -> int:
        """From when their own phone is not here. A program follows its own feed, and need only be online."""
        return (self.person.seen_at if self.person and self.person.program else self.seen_at) + AWAY_AFTER

    def is_here(self, now: int) -> bool:
        return self.person is None or now < self.away_at or bool(self.spare and self.spare.is_here(now))

    def spare_in_use(self, now: int) -> "Member | None":
        """It gives way once only their own phone is here."""
        return self.spare if self.spare and (self.spare.is_here(now) or self.away_at <= now) else None


class Summary(NamedTuple):
    id: str
    code: str | None
    name: str | None
    used_at: int
    members: int
    owner_id: str | None
    owner: str | None


def new_bot_id(level: str, number: int) -> str:
    """It tells the level and the number, so that standings can name a bot that has left the room."""
    return f"{_BOT}{level}-{new_id()[:12]}-{number}"


def bot_number(member_id: str) -> int | None:
    parts = member_id.split("-")
    return int(parts[3]) if parts[3:] else None


def bot_level(member_id: str) -> str | None:
    return member_id.split("-")[1] if member_id.startswith(_BOT) else None


def members_topic(room_id: str) -> str:
    """It is woken when a room's members or hosts change, and not by its games."""
    return f"members:{room_id}"


DUE = due.Query(rooms, key=("id",), owner=rooms.c.owner_id)

_MEMBER_COLUMNS = [each.name for each in fields(Member) if each.name not in ("person", "seen_at", "spare")]
_room_id, _player_id = bindparam("room_id", type_=Text), bindparam("player_id", type_=Text)
_FIND = select(*(rooms.c[each.name] for each in fields(RoomRow))).where(rooms.c.id == _room_id)
_LOCK = _FIND.with_for_update()
_SAVE = upsert_row(rooms)
_WITH_CODE = select(rooms.c.id).where(rooms.c.code == bindparam("code"))
_WITH_WATCH_KEY = select(rooms.c.id).where(rooms.c.watch_key_hash == bindparam("key_hash"))
_ALL = select(rooms.c.id).order_by(rooms.c.id)
_headcount = select(func.count()).where(room_members.c.room_id == rooms.c.id, room_members.c.role == "member")
_NEWEST = (
    select(rooms.c.id, rooms.c.code, rooms.c.name, rooms.c.used_at, _headcount.scalar_subquery())
    .add_columns(players.c.id, players.c.name)
    .outerjoin_from(rooms, players, players.c.id == rooms.c.owner_id)
    .order_by(rooms.c.used_at.desc())
    .limit(bindparam("most", type_=Integer))
)
_MEMBERS = (
    select(*(room_members.c[name] for name in _MEMBER_COLUMNS), *people.COLUMNS, attendance.c.at)
    .select_from(room_members)
    .outerjoin(players, players.c.id == room_members.c.id)
    .outerjoin(last_seen, people.SEEN)
    .outerjoin(attendance, (attendance.c.place_id == _room_id) & (attendance.c.player_id == people.PHONE))
    .where(room_members.c.room_id == _room_id)
    .order_by(room_members.c.arrival)
)
_SAVE_MEMBER = upsert_row(room_members)
_DROP_MEMBER = room_members.delete().where(
    room_members.c.room_id == _room_id, room_members.c.id == _player_id
)
_SPARE_FOR = select(room_members.c.spare_for).where(
    room_members.c.room_id == _room_id, room_members.c.id == _player_id
)
_DROP_SPARE = room_members.delete().where(
    room_members.c.room_id == _room_id, room_members.c.spare_for == _player_id
)
_KNOWING = select(room_members.c.room_id).where(room_members.c.id == _player_id)
_OWNED = union(
    select(rooms.c.id).where(rooms.c.owner_id == _player_id),
    select(series.c.room_id).where(series.c.owner_id == _player_id, series.c.ended_at.is_(None)),
)
_joined = select(room_members.c.room_id).where(room_members.c.role != "removed")
_JOINED = _joined.where(room_members.c.id == _player_id)
_ON_PHONE = (
    select(rooms.c.id)
    .where(rooms.c.id.in_(_joined.where(room_members.c.id.in_(ON_PHONE))))
    .order_by(rooms.c.used_at.desc(), rooms.c.id)
    .limit(bindparam("most", type_=Integer))
)


def find(session: Session, room_id: str, *, lock: bool = False) -> RoomRow | None:
    row = session.row(_LOCK if lock else _FIND, room_id=room_id)
    return None if row is None else RoomRow(*row)


def place_of(session: Session, room_id: str) -> str | None:
    return room_id if find(session, room_id) else None


def save(session: Session, room: RoomRow) -> None:
    session.run(_SAVE, **asdict(room))
    due.announce(session, room.due_at)


def id_with_code(session: Session, code: str) -> str | None:
    found: str | None = session.value(_WITH_CODE, code=code)
    return found


def id_with_watch_key(session: Session, key_hash: str) -> str | None:
    found: str | None = session.value(_WITH_WATCH_KEY, key_hash=key_hash)
    return found


def all_ids(session: Session) -> list[str]:
    return [room_id for (room_id,) in session.rows(_ALL)]


def last_used(session: Session, most: int) -> list[Summary]:
    return [Summary(*row) for row in session.rows(_NEWEST, most=most)]


def members(session: Session, room_id: str) -> list[Member]:
    """In every role, in the order of their arrival."""
    width, found = len(_MEMBER_COLUMNS), []
    for row in session.rows(_MEMBERS, room_id=room_id):
        found.append(member := Member(*row[:width]))
        member.person = people.Player(*row[width:-1]) if row[width] else None
        member.seen_at = row[-1] or 0
    spares = {each.spare_for: each for each in found}
    for member in found:
        member.spare = spares.get(member.id)
    return found


def member_id_of(session: Session, room_id: str, player_id: str) -> str:
    """A player's own, unless they are a spare."""
    return str(session.value(_SPARE_FOR, room_id=room_id, player_id=player_id) or player_id)


def drop_spare(session: Session, room_id: str, member_id: str) -> None:
    session.run(_DROP_SPARE, room_id=room_id, player_id=member_id)


def save_member(session: Session, room_id: str, member: Member) -> None:
    session.run(_SAVE_MEMBER, room_id=room_id, **{name: getattr(member, name) for name in _MEMBER_COLUMNS})


def drop_member(session: Session, room_id: str, member_id: str) -> None:
    session.run(_DROP_MEMBER, room_id=room_id, player_id=member_id)


def joined_by(session: Session, player_id: str) -> set[str]:
    return {room_id for (room_id,) in session.rows(_JOINED, player_id=player_id)}


def knowing(session: Session, player_id: str) -> set[str]:
    """The rooms that they are in, or were removed from."""
    return {room_id for (room_id,) in session.rows(_KNOWING, player_id=player_id)}


def owned_by(session: Session, player_id: str) -> set[str]:
    """The rooms that are theirs, or whose open series is."""
    return {room_id for (room_id,) in session.rows(_OWNED, player_id=player_id)}


def on_phone(session: Session, player_id: str, most: int) -> list[str]:
    """The rooms of a player and their guests, the last used first."""
    return [room_id for (room_id,) in session.rows(_ON_PHONE, player_id=player_id, most=most)]


def topic(room_id: str) -> str:
    return f"room:{room_id}"
