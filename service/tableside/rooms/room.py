"""A room as it stands, and changing it under its lock."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from tableside.core import Refusal
from tableside.core.clock import DAY, HOUR
from tableside.core.codes import new_code, new_id, normalise
from tableside.identity.rows import sightings
from tableside.identity.rows.sightings import Sighting
from tableside.rooms.powers import RoomPlays, RoomPower, Standpoint, in_room
from tableside.rooms.rows import rooms, series
from tableside.rooms.rows.rooms import Member, RoomRow
from tableside.rooms.rows.series import Series
from tableside.store import Session
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction
from tableside.tables import owners, powers
from tableside.tables.group import Group
from tableside.tables.rows import event_log

CODE_LENGTH = 6
EVENING_LASTS = 8 * HOUR
CODE_LASTS = 365 * DAY
HOSTS_AWAITED = 30 * DAY
REMOVED = "You were removed from this room. One of its hosts can let you back in."
NEW_ROOMS = Rate("new rooms", 60, "you")


def list_topic(player_id: str) -> str:
    """It is woken when they, or a guest of theirs, enter or leave a room."""
    return f"rooms:{player_id}"


@dataclass(slots=True)
class Room:
    row: RoomRow
    listed: dict[str, Member]
    """Its members, screens and spares, and those who were removed."""
    series: Series | None
    """The one that is running, or that ended last."""
    league: Series | None = None
    """The one that was running when `series` began, and went on beside it."""
    is_aside: bool = False
    """Whether this is the room as such a league sees it, with itself as `series`."""

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def group(self) -> Group:
        return _group(self.id, self.listed.values())

    @property
    def members(self) -> list[Member]:
        return [member for member in self.listed.values() if member.role == "member"]

    @property
    def open_series(self) -> Series | None:
        return self.series if self.series and self.series.ended_at is None else None

    @property
    def open_league(self) -> Series | None:
        """In front or beside."""
        return next((each for _, each in self.running if each.plan.is_league), None)

    @property
    def running(self) -> list[tuple["Room", Series]]:
        """Each open series, after the room as that series sees it."""
        aside = replace(self, series=self.league, league=None, is_aside=True)
        return [(each, each.open_series) for each in (self, aside) if each.open_series]

    @property
    def league_returns_at(self) -> int | None:
        """When it takes the place of the series beside it, whose podium has been seen by then."""
        ended_at = self.series.ended_at if self.league and self.series else None
        return ended_at and ended_at + EVENING_LASTS

    def member_id_of(self, player: str) -> str:
        """A player's own, unless they are a spare."""
        listed = self.listed.get(player)
        return listed.spare_for if listed and listed.spare_for else player

    def is_playing(self, member: Member) -> bool:
        """Sitting out one game of an evening costs no round of the league beside it."""
        has_withdrawn = self.open_series and member.id in self.open_series.plan.withdrawn
        return not has_withdrawn and bool(member.playing or (member.one_game and self.is_aside))

    @property
    def has_a_person(self) -> bool:
        """Whoever hosts it from a screen counts, and a program does not."""
        present = (each for each in self.listed.values() if each.role == "member" or each.host)
        return any(each.person and not each.person.program for each in present)

    @property
    def is_shut(self) -> bool:
        return not (self.listed or self.row.is_open)

    def require_reader(self, viewer: str | None) -> None:
        if not self.row.is_open and not (standpoint := Standpoint.of(self.group, viewer)).is_insider:
            raise closed(standpoint)

    @property
    def plays(self) -> RoomPlays:
        running = self.open_series
        if not (running and running.plan.games):
            return "evening"
        return "tournament" if running.plan.pace == "live" else "league"

    def powers_of(self, player: str | None, now: int) -> tuple[RoomPower, ...]:
        group = self.group
        return in_room(Standpoint.of(group, player), self.plays, hosts_away=group.hosts_away_at <= now)

    def require(self, tx: Transaction, power: RoomPower) -> None:
        if not tx.actor.in_charge:
            powers.require(power, self.powers_of(tx.actor.player, tx.now))

    @property
    def heir(self) -> Member | None:
        """The next to become a host: whoever has been here longest, a person before a guest or a program."""
        persons = [(each, each.person) for each in self.members if each.person and not each.host]
        persons.sort(key=lambda pair: (bool(pair[1].program), bool(pair[1].owner_id)))
        return persons[0][0] if persons else None

    @property
    def keeper(self) -> str | None:
        """Who takes over from a deleted owner: a host if there is one."""
        return min(self.group.host_phones or self.group.insiders, default=None)

    @property
    def heir_due_at(self) -> int | None:
        """From when the heir is a host, unless a host is seen before."""
        appointed = (member.host_since or 0 for member in self.members if member.host)
        return max([self.group.hosts_seen_at, *appointed]) + HOSTS_AWAITED if self.heir else None


def closed(standpoint: Standpoint | None = None) -> Refusal:
    if standpoint and standpoint.is_removed:
        return Refusal("room_closed", REMOVED, removed=True)
    return Refusal("room_closed", "This room is closed to newcomers. Ask one of its hosts to open it.")


def load(session: Session, room_id: str, *, lock: bool = False) -> Room:
    if (row := rooms.find(session, room_id, lock=lock)) is None:
        raise Refusal("unknown_room", "There is no such room.")
    listed = {member.id: member for member in rooms.members(session, room_id)}
    latest = series.latest(session, room_id)
    beside = latest.plan.beside if latest else None
    return Room(row, listed, latest, series.find(session, room_id, beside) if beside else None)


def load_group(session: Session, room_id: str) -> Group:
    return _group(room_id, rooms.members(session, room_id))


def _group(room_id: str, listed: Collection[Member]) -> Group:
    present = [(each, each.person) for each in listed if each.person and each.role != "removed"]
    members = frozenset(member.id for member, _ in present if member.role in ("member", "spare"))
    hosts = [(member, person) for member, person in present if member.host]
    # A TV is always on, so it would keep the others waiting for ever.
    awaited = [(member, person) for member, person in hosts if member.id in members] or hosts
    return Group(
        room_id,
        rooms.members_topic(room_id),
        members,
        hosts=frozenset(member.id for member, _ in hosts),
        insiders=frozenset(id_ for _, person in present for id_ in (person.id, person.phone)),
        host_phones=frozenset(person.phone for _, person in awaited),
        hosts_seen_at=max((member.seen_at for member, _ in awaited), default=0),
        seen_at={member.id: member.seen_at for member in listed},
        removed=frozenset(member.id for member in listed if member.role == "removed"),
    )


def id_for_code(session: Session, typed: str) -> str:
    if (room_id := rooms.id_with_code(session, normalise(typed))) is None:
        raise Refusal("unknown_code", "No room has that code.")
    return room_id


@contextmanager
def creating(tx: Transaction, name: str | None) -> Iterator[Room]:
    owner = owners.acting(tx)
    room = Room(RoomRow(new_id(), name=name, owner_id=owner), {}, None)
    if tx.limited:
        NEW_ROOMS.spend(tx.session, owner, tx.now)
    yield room
    save_used(tx, room)
    # No request has named the room yet.
    seen = {each.person.phone: each.seen_at for each in room.listed.values() if each.person} | {owner: tx.now}
    sightings.save(tx.session, {Sighting(phone, room.id): at for phone, at in seen.items()})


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
    """A look that is already planned stays, until the job that takes it clears `due_at`."""
    row = room.row
    code_lasts_until = row.used_at + CODE_LASTS if row.code else None
    times = (row.due_at, look_at, room.heir_due_at, room.league_returns_at, code_lasts_until)
    row.due_at = min((at for at in times if at is not None), default=None)
    rooms.save(tx.session, row)
    tx.session.wake(rooms.topic(room.id))


def evening_ends_at(session: Session, room: Room) -> int | None:
    """At the earliest. A game that is still being played puts it off."""
    evening = room.open_series
    if evening is None or evening.plan.games is not None:
        return None
    changes = [table.changed_at for table in series.latest_round(session, evening)]
    return max([evening.started_at, series.last_entered_at(session, evening.id), *changes]) + EVENING_LASTS


def _free_code(session: Session) -> str:
    """Its length is even, and that of a new table's is odd."""
    length = CODE_LENGTH
    while rooms.id_with_code(session, code := new_code(length)) or event_log.id_with_code(session, code):
        length += 2
    return code
