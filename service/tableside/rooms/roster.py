"""Putting somebody on a room's list, and taking them off it. The caller has checked who may."""

from itertools import count

from tableside.core import Refusal
from tableside.identity.rows.people import Player
from tableside.notifications import subscriptions
from tableside.rooms.room import Room, list_topic
from tableside.rooms.rows import rooms, series, standings
from tableside.rooms.rows.rooms import Member, Role
from tableside.rooms.rows.series import Series
from tableside.store.transaction import Transaction

MOST_MEMBERS = 64
MOST_SCREENS = 10
MOST_REMOVED = 200
ROOMS_A_PLAYER = 50


def may_enter(tx: Transaction, room: Room, player: str) -> bool:
    return len(rooms.joined_by(tx.session, player) - {room.id}) < ROOMS_A_PLAYER


def enter(
    tx: Transaction,
    room: Room,
    person: Player,
    role: Role,
    *,
    host: bool = False,
    spare_for: str | None = None,
) -> None:
    if not may_enter(tx, room, person.id):
        detail = f"A player can be in {ROOMS_A_PLAYER} rooms at most, and has to leave one first."
        raise Refusal("too_many_rooms", detail, limit=ROOMS_A_PLAYER)
    _add(
        tx,
        room,
        Member(
            person.id,
            role,
            _next_arrival(room),
            int(host),
            host_since=tx.now if host else None,
            spare_for=spare_for,
            person=person,
            seen_at=tx.now if person.id == tx.actor.player else 0,
        ),
    )


def enter_bot(tx: Transaction, room: Room, level: str, number: int | None = None) -> str:
    if number is None:
        number = _free_bot_number(tx, room)
    bot = Member(rooms.new_bot_id(level, number), "member", _next_arrival(room))
    _add(tx, room, bot)
    return bot.id


def depart(tx: Transaction, room: Room, member: Member, *, barred: bool) -> None:
    if member.spare:
        depart(tx, room, member.spare, barred=False)
    if member.spare_for in room.listed:
        room.listed[member.spare_for].spare = None
    if room.series and _has_taken_part(tx, room.series, member):
        note_arrivals(tx, room)
    subscriptions.leave_group(tx.session, room.id, member.id)
    was_host, member.host = member.host, 0
    if barred:
        member.role, member.arrival = "removed", _next_arrival(room)
        rooms.save_member(tx.session, room.id, member)
    removed = sorted(
        (each for each in room.listed.values() if each.role == "removed"), key=lambda each: each.arrival
    )
    for forgotten in removed[:-MOST_REMOVED] if barred else [member]:
        room.listed.pop(forgotten.id, None)
        rooms.drop_member(tx.session, room.id, forgotten.id)
    if was_host and not any(each.host for each in room.members) and (heir := room.heir):
        appoint(tx, room, heir)
    announce(tx, room, member)


def appoint(tx: Transaction, room: Room, member: Member) -> None:
    member.host, member.host_since = 1, tx.now
    rooms.save_member(tx.session, room.id, member)
    announce(tx, room, member)


def note_arrivals(tx: Transaction, room: Room) -> None:
    """Keeps the order in which the latest series' people came, which numbers its namesakes."""
    if latest := room.series:
        latest.plan.arrivals += [each.id for each in room.members if each.id not in latest.plan.arrivals]
        series.save(tx.session, latest)


def announce(tx: Transaction, room: Room, member: Member) -> None:
    lists = map(list_topic, {member.id, member.person.phone} if member.person else ())
    tx.session.wake(rooms.topic(room.id), rooms.members_topic(room.id), *lists)


def _add(tx: Transaction, room: Room, member: Member) -> None:
    if member.role == "member" and len(room.members) >= MOST_MEMBERS:
        raise Refusal(
            "room_full", f"A room holds {MOST_MEMBERS} members, and this one is full.", limit=MOST_MEMBERS
        )
    room.listed[member.id] = member
    rooms.save_member(tx.session, room.id, member)
    announce(tx, room, member)


def _has_taken_part(tx: Transaction, latest: Series, member: Member) -> bool:
    scored = (score.member_id for score, _ in standings.of_series(tx.session, latest.room_id, latest.id))
    seated = (each for table in series.latest_round(tx.session, latest) for each in table.lineup.players)
    return member.id in {*scored, *seated}


def _free_bot_number(tx: Transaction, room: Room) -> int:
    """A bot that has left keeps its number for as long as its points are shown."""
    scores = standings.of_series(tx.session, room.id, room.series.id) if room.series else []
    taken = set(map(rooms.bot_number, [*room.listed, *(score.member_id for score, _ in scores)]))
    return next(number for number in count() if number not in taken)


def _next_arrival(room: Room) -> int:
    return 1 + max((member.arrival for member in room.listed.values()), default=0)
