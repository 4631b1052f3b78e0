"""A table's row: loading it, and keeping what is derived from its log."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import msgspec

from tableside.core import Refusal
from tableside.core.clock import DAY
from tableside.core.codes import ALPHABET, new_code, normalise
from tableside.games.registry import GAMES, NotInstalled
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.identity.rows.sightings import AWAY_AFTER
from tableside.store import Session, Unavailable
from tableside.tables.due.schedule import next_duty
from tableside.tables.group import GROUPS, Group
from tableside.tables.model.fold import fold
from tableside.tables.model.places import uncounted, won_by
from tableside.tables.model.table import AnyTable, Table
from tableside.tables.rows import event_log

logger = logging.getLogger(__name__)

SNAPSHOT_FORMAT = 4
"""Raise this when Table or a game's state changes shape. Older snapshots are then folded afresh."""
_FORMAT_MARK = re.compile(r"\[(\d+),")
CODE_LENGTH = 5


class Unreadable(Exception):
    """One table's stored data is damaged, or its game's code has failed."""


class GameMissing(NotInstalled, Unreadable):
    """Whoever asks for the table is told so, and whoever goes through many tables passes it by."""


@contextmanager
def confined(table_id: str) -> Iterator[None]:
    """Whatever a game's code or a damaged log raises in here is this table's trouble alone."""
    try:
        yield
    except (Refusal, Unreadable, Unavailable):
        raise
    except Exception as error:
        raise Unreadable(f"Table {table_id} cannot be read: {error!r}") from error


@cache
def _decoder(game: str) -> msgspec.json.Decoder[tuple[int, AnyTable]]:
    state_type: Any = GAMES[game].rules.state_type
    return msgspec.json.Decoder(tuple[int, Table[state_type]])


@dataclass(slots=True)
class Stored:
    id: str
    code: str
    table: AnyTable
    seed: bytes = field(repr=False)
    bot_seed: str = field(repr=False)
    people: dict[str, Player] = field(default_factory=dict, repr=False)
    """Its members, less those who have been deleted."""
    is_past: bool = False
    group: Group | None = field(default=None, repr=False)
    """The room that it belongs to, whose hosts are then its hosts."""
    seen_at: Mapping[str, int] = field(default_factory=dict, repr=False)
    """When each member was last at this table."""
    earlier_people: dict[str, Player] = field(default_factory=dict, repr=False)
    """Those who had a seat before it was handed over."""
    owner_id: str | None = None

    @property
    def open_code(self) -> str | None:
        return None if self.table.over else self.code

    @property
    def strangers(self) -> set[str]:
        return self.table.members.keys() - self.people.keys()

    @property
    def host_seat(self) -> int | None:
        if self.group is None:
            return self.table.host_seat
        return next(
            (seat for seat in self.table.people if self.table.seats[seat].player in self.group.hosts), None
        )

    def require_welcome(self, player: str | None) -> None:
        """None is a bot, which has to be added to the room instead."""
        if self.group and player not in self.group.members:
            raise Refusal("not_member", "This table belongs to a room, and seats only its members.")

    def room_id_for(self, viewer: str | None) -> str | None:
        """A room's id is its invitation."""
        return self.group.id if self.group and viewer in self.group.insiders else None

    @property
    def host_away_at(self) -> int | None:
        """From when the host counts as away, unless they are seen before."""
        table = self.table
        seat = table.host_seat
        if table.over or self.is_past or seat is None:
            return None
        if self.group:
            return self.group.hosts_away_at
        host = self.people.get(table.seats[seat].player or "")
        # A program that merely sits first at a TV's table is no host to wait for.
        return self._away_at(host) if host and (host.id == table.host or not host.program) else 0

    def is_host_away(self, now: int) -> bool:
        away_at = self.host_away_at
        return away_at is not None and away_at <= now

    @property
    def awaited_from(self) -> dict[int, int]:
        """The seats without which a live challenge does not start, and from when each counts as away."""
        table = self.table
        if self.is_past or not (table.starts_when_answered and table.live):
            return {}
        seated = enumerate(self.people.get(seat.player or "") for seat in table.seats)
        return {number: self._away_at(person) for number, person in seated if person and not person.program}

    def awaited(self, now: int) -> list[int]:
        return [seat for seat, away_at in self.awaited_from.items() if away_at <= now]

    def _away_at(self, person: Player) -> int:
        # Somebody who was no member when the table was loaded has only just come.
        return self.seen_at.get(person.id, self.table.last_at) + AWAY_AFTER

    def guest_seats(self, owner: str | None) -> list[int]:
        guests = {guest.id for guest in self.people.values() if owner and guest.owner_id == owner}
        return (
            [number for number, seat in enumerate(self.table.seats) if seat.player in guests]
            if guests
            else []
        )


def load(session: Session, table_id: str, *, lock: bool = False, from_log: bool = False) -> Stored:
    found = event_log.find(session, table_id, lock=lock)
    if found is None:
        raise unknown_table()
    row = found.row
    try:
        GAMES[row.game]
    except NotInstalled as missing:
        raise GameMissing(missing.code, missing.detail, **missing.params) from None
    with confined(table_id):
        snapshot = None if from_log else read_snapshot(row)
        table = snapshot or fold(event_log.read(session, table_id, last=row.version))
        if table.version != row.version:
            raise ValueError(f"the log ends at {table.version}, not at {row.version}")
        stored = Stored(row.id, row.code, table, bytes.fromhex(row.seed), row.bot_seed, found.people)
    meet_strangers(session, stored)
    stored.seen_at, stored.owner_id = found.seen_at, row.owner_id
    if row.room_id:
        for load_group in session.features[GROUPS]:
            stored.group = load_group(session, row.room_id)
            stored.seen_at = stored.group.seen_at
    return stored


def meet_strangers(session: Session, stored: Stored) -> None:
    """Looks up the members who did not come along with the table's row."""
    if strangers := stored.strangers:
        stored.people = stored.people | people.find(session, strangers)
    if earlier := {each.player for seat in stored.table.seats for each in seat.earlier if each.player}:
        stored.earlier_people = people.find(session, earlier)


def version(session: Session, table_id: str) -> int:
    if (found := event_log.version(session, table_id)) is None:
        raise unknown_table()
    return found


def read_snapshot(row: event_log.TableRow) -> AnyTable | None:
    if row.snapshot is None or is_outdated(row.snapshot):
        return None
    try:
        _, table = _decoder(row.game).decode(row.snapshot)
    except msgspec.DecodeError:
        logger.warning("Folding the log, as the snapshot is unreadable", extra={"fields": {"table": row.id}})
        return None
    # An older revision of the rules may keep its state in another shape.
    fits = table.rules.state_type is GAMES[row.game].rules.state_type
    return table if fits and table.version == row.version else None


def is_outdated(snapshot: str) -> bool:
    """Whether another release wrote it. A snapshot is the JSON of [format, table]."""
    written = _FORMAT_MARK.match(snapshot)
    return written is not None and int(written[1]) != SNAPSHOT_FORMAT


def id_for_code(session: Session, typed: str) -> str:
    code = normalise(typed)
    table_id = event_log.id_with_code(session, code) if set(code) <= set(ALPHABET) else None
    if table_id is None:
        raise Refusal("unknown_code", "No open table has that code.")
    return table_id


def insert(session: Session, stored: Stored, now: int) -> None:
    room_id = stored.group.id if stored.group else None
    row = event_log.TableRow(
        stored.id,
        stored.table.game,
        stored.seed.hex(),
        stored.bot_seed,
        stored.code,
        0,
        None,
        room_id,
        stored.owner_id,
    )
    event_log.insert(session, row, _derive(stored), now)


def update(session: Session, stored: Stored) -> None:
    event_log.update(session, stored.id, _derive(stored))


def _derive(stored: Stored) -> event_log.Derived:
    table = stored.table
    duty, winners = next_duty(table, stored.bot_seed), won_by(table)
    return event_log.Derived(
        version=table.version,
        snapshot=msgspec.json.encode((SNAPSHOT_FORMAT, table)).decode(),
        moves=table.moves,
        to_act_bits=_bits(table.people_to_act),
        winner_bits=None if winners is None else _bits(winners),
        uncounted_bits=_bits(uncounted(table)),
        wanted_by=table.deadline or table.waiting_since + 365 * DAY,
        closed_at=table.closed_at,
        due_at=duty.at if duty else None,
        due_queue=duty.queue if duty else None,
        due_since=duty.at if duty else None,
    )


def unknown_table() -> Refusal:
    return Refusal("unknown_table", "There is no such table.")


def _bits(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def free_code(session: Session) -> str:
    """Codes grow whenever one is taken, so a crowded server never runs out. Even lengths are the rooms'."""
    length = CODE_LENGTH
    while event_log.id_with_code(session, code := new_code(length)):
        length += 2
    return code
