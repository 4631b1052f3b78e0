"""A room as it stands, and changing it under its lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tableside.core import Refusal
from tableside.core.clock import DAY, HOUR
from tableside.core.codes import new_code, new_id, normalise
from tableside.store import Session, event_log, rooms, series, topics
from tableside.store.rooms import Member, RoomRow
from tableside.store.series import Series
from tableside.tables.origin import Origin
from tableside.tables.transactions import Transaction

CODE_LENGTH = 6
EVENING_LASTS = 8 * HOUR
CODE_LASTS = 365 * DAY


def list_topic(player_id: str) -> str:
    """It is woken when they, or a guest of theirs, enter or leave a room."""
    return f"rooms:{player_id}"


@dataclass(slots=True)
class Room:
    row: RoomRow
    listed: dict[str, Member]
    """Its members, its screens and those who were removed."""
    series: Series | None
    """The one that is running, or that ended last."""

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def origin(self) -> Origin:
        return Origin.of(self.id, self.listed.values())

    @property
    def members(self) -> list[Member]:
        return [member for member in self.listed.values() if member.role == "member"]

    @property
    def open_series(self) -> Series | None:
        return self.series if self.series and self.series.ended_at is None else None

    def require_reader(self, viewer: str | None) -> None:
        if not self.row.is_open and viewer not in self.origin.insiders:
            raise closed()

    def require_powers(self, tx: Transaction) -> None:
        if not (tx.actor.in_charge or self.origin.has_powers(tx.actor.player, tx.now)):
            raise Refusal("not_host", "Only a host of the room can do that.")

    def require_host(self, tx: Transaction) -> None:
        """For what the others may not do even while the hosts are away."""
        if not (tx.actor.in_charge or tx.actor.player in self.origin.hosts):
            raise Refusal("not_host", "Only a host of the room can do that, even while the hosts are away.")


def closed() -> Refusal:
    return Refusal("room_closed", "This room is closed to newcomers. Ask one of its hosts to open it.")


def load(session: Session, room_id: str, *, lock: bool = False) -> Room:
    if (row := rooms.find(session, room_id, lock=lock)) is None:
        raise Refusal("unknown_room", "There is no such room.")
    listed = {member.id: member for member in rooms.members(session, room_id)}
    return Room(row, listed, series.latest(session, room_id))


def id_for_code(session: Session, typed: str) -> str:
    if (room_id := rooms.id_with_code(session, normalise(typed))) is None:
        raise Refusal("unknown_code", "No room has that code.")
    return room_id


@contextmanager
def creating(tx: Transaction, name: str | None) -> Iterator[Room]:
    room = Room(RoomRow(new_id(), name=name), {}, None)
    yield room
    save_used(tx, room)


@contextmanager
def editing(tx: Transaction, room_id: str) -> Iterator[Room]:
    room = load(tx.session, room_id, lock=True)
    yield room
    save_used(tx, room)


def save_used(tx: Transaction, room: Room) -> None:
    room.row.used_at = tx.now
    if room.row.code is None and room.listed:
        room.row.code = _free_code(tx.session)
    save(tx, room, evening_ends_at(tx.session, room))


def save(tx: Transaction, room: Room, look_at: int | None = None) -> None:
    row = room.row
    row.due_at = look_at or (row.used_at + CODE_LASTS if row.code else None)
    rooms.save(tx.session, row)
    tx.session.wake(topics.room(room.id))


def evening_ends_at(session: Session, room: Room) -> int | None:
    """At the earliest. A game that is still being played puts it off."""
    evening = room.open_series
    if evening is None or evening.plan.games is not None:
        return None
    changes = [table.changed_at for table in series.latest_round(session, evening)]
    return max([evening.started_at, *changes]) + EVENING_LASTS


def _free_code(session: Session) -> str:
    """Its length is even, and that of a new table's is odd."""
    length = CODE_LENGTH
    while rooms.id_with_code(session, code := new_code(length)) or event_log.id_with_code(session, code):
        length += 2
    return code
