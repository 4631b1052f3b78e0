"""Making a room and changing it, coming in and leaving."""

from collections.abc import Collection

from tableside.core import Json, Refusal, invalid
from tableside.rooms import dealing, rounds
from tableside.rooms.room import Room, closed, creating, editing, list_topic, load
from tableside.store import Session, people, rooms, topics
from tableside.store.people import Player
from tableside.store.rooms import Member, Role
from tableside.tables.transactions import Transaction

MOST_MEMBERS = 64
MOST_REMOVED = 200
ROOMS_A_PLAYER = 50


def create(tx: Transaction, name: str | None, *, join: bool) -> str:
    with creating(tx, name) as room:
        enter(tx, room, _me(tx), "member" if join else "screen", host=True)
    return room.id


def change(tx: Transaction, room_id: str, changes: Json) -> None:
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        row = room.row
        row.name = changes.get("name", row.name)
        row.is_open = int(changes.get("open", row.is_open))
        if "voting" in changes:
            dealing.set_voting(tx, room, on=changes["voting"])
        if changes.get("new_code"):
            row.code = None


def join(tx: Transaction, room_id: str) -> bool:
    """Returns whether the player is new here."""
    with editing(tx, room_id) as room:
        me = _me(tx)
        roles = {id_: room.listed[id_].role for id_ in (me.id, me.phone) if id_ in room.listed}
        if roles.get(me.id) == "member":
            return False
        if "removed" in roles.values():
            raise Refusal("removed", "You were removed from this room. One of its hosts can let you back in.")
        if not room.row.is_open and me.id not in roles:
            raise closed()
        is_first = not any(member.person for member in room.members)
        enter(tx, room, me, "member", host=is_first or me.id in roles)
        rounds.move_on(tx, room)
    return True


def add_bot(tx: Transaction, room_id: str, level: str) -> None:
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        enter_bot(tx, room, level)
        rounds.move_on(tx, room)


def admit(tx: Transaction, room_id: str, player: str) -> bool:
    """A host brings in a listed program, a guest of their own, or somebody who was removed."""
    with editing(tx, room_id) as room:
        room.require_powers(tx)
        role = room.listed[player].role if player in room.listed else None
        if role == "member":
            return False
        if role == "removed":
            room.require_host(tx)
        person = people.find(tx.session, [player]).get(player) if people.keep(tx.session, player) else None
        is_listed = person and person.declared and person.declared["listed"]
        if not person or not (role == "removed" or is_listed or person.owner_id == tx.player):
            raise Refusal(
                "stranger", "You can add a listed program, your guest, or somebody who was removed."
            )
        enter(tx, room, person, "member")
        rounds.move_on(tx, room)
    return True


def change_member(tx: Transaction, room_id: str, member_id: str, changes: Json) -> None:
    with editing(tx, room_id) as room:
        if "host" in changes:
            room.require_host(tx)
        elif member_id != tx.player:
            room.require_powers(tx)
        member = _present(room, member_id)
        if "host" in changes:
            _set_host(tx, room, member, host=changes["host"])
        if "vote" in changes:
            if member_id != tx.player or member.role != "member":
                raise Refusal("not_member", "Only a member votes, and for themselves.")
            if not room.row.voting:
                raise Refusal("not_voting", "The room is not voting now.")
            member.vote = changes["vote"]
        member.playing = int(changes.get("playing", member.playing))
        rooms.save_member(tx.session, room.id, member)
        if changes.get("playing") is False:
            rounds.unseat(tx, room, {member_id}, in_play=False)
        elif changes.get("playing"):
            rounds.move_on(tx, room)


def remove(tx: Transaction, room_id: str, member_id: str) -> None:
    """They leave, or are removed. A phone's guests are removed with its owner."""
    with editing(tx, room_id) as room:
        leaving = member_id == tx.player
        if not leaving:
            room.require_host(tx)
        going = [_present(room, member_id)]
        if not leaving:
            going += [each for each in room.members if each.person and each.person.owner_id == member_id]
        for member in going:
            depart(tx, room, member, barred=not leaving and member.person is not None)
        rounds.unseat(tx, room, {member.id for member in going}, in_play=True)


def erase(tx: Transaction, players: Collection[str]) -> None:
    """For players who are deleted. Their tables are left in a later step."""
    for room_id in sorted({room_id for player in players for room_id in rooms.knowing(tx.session, player)}):
        room = load(tx.session, room_id, lock=True)
        for player in room.listed.keys() & set(players):
            depart(tx, room, room.listed[player], barred=False)


def profile_changed(tx: Transaction, player: str) -> None:
    tx.session.wake(*map(topics.room, rooms.knowing(tx.session, player)))


def are_fellows(session: Session, one: str, other: str) -> bool:
    return not rooms.joined_by(session, one).isdisjoint(rooms.joined_by(session, other))


def enter(tx: Transaction, room: Room, person: Player, role: Role, *, host: bool = False) -> None:
    if (
        person.id == tx.actor.player
        and len(rooms.joined_by(tx.session, person.id) - {room.id}) >= ROOMS_A_PLAYER
    ):
        detail = f"You are in {ROOMS_A_PLAYER} rooms already. Leave one first."
        raise Refusal("too_many_rooms", detail, limit=ROOMS_A_PLAYER)
    _add(tx, room, Member(person.id, role, _next_arrival(room), int(host), person=person))


def enter_bot(tx: Transaction, room: Room, level: str) -> str:
    bot = Member(rooms.new_bot_id(level), "member", _next_arrival(room))
    _add(tx, room, bot)
    return bot.id


def _me(tx: Transaction) -> Player:
    return people.find(tx.session, [tx.player])[tx.player]


def _next_arrival(room: Room) -> int:
    return 1 + max((member.arrival for member in room.listed.values()), default=0)


def _add(tx: Transaction, room: Room, member: Member) -> None:
    if member.role == "member" and len(room.members) >= MOST_MEMBERS:
        raise Refusal(
            "room_full", f"A room holds {MOST_MEMBERS} members, and this one is full.", limit=MOST_MEMBERS
        )
    room.listed[member.id] = member
    rooms.save_member(tx.session, room.id, member)
    _announce(tx, room, member)


def _present(room: Room, member_id: str) -> Member:
    member = room.listed.get(member_id)
    if member is None or member.role == "removed":
        raise Refusal("unknown_member", "The room has no such member.")
    return member


def _set_host(tx: Transaction, room: Room, member: Member, *, host: bool) -> None:
    if not member.person or member.role == "screen":
        raise invalid("host", "Can be changed only for a person who is a member.")
    if not host and room.origin.hosts == {member.id}:
        raise Refusal("last_host", "Make somebody else a host first.")
    member.host = int(host)
    _announce(tx, room, member)


def depart(tx: Transaction, room: Room, member: Member, *, barred: bool) -> None:
    was_host, member.host = member.host, 0
    if barred:
        member.role, member.arrival = "removed", _next_arrival(room)
        rooms.save_member(tx.session, room.id, member)
    removed = sorted(
        (each for each in room.listed.values() if each.role == "removed"), key=lambda each: each.arrival
    )
    for forgotten in removed[:-MOST_REMOVED] if barred else [member]:
        del room.listed[forgotten.id]
        rooms.drop_member(tx.session, room.id, forgotten.id)
    persons = [(each, each.person) for each in room.members if each.person]
    if was_host and persons and not any(each.host for each, _ in persons):
        heir, _ = min(persons, key=lambda pair: (bool(pair[1].program), bool(pair[1].owner_id)))
        heir.host = 1
        rooms.save_member(tx.session, room.id, heir)
    _announce(tx, room, member)


def _announce(tx: Transaction, room: Room, member: Member) -> None:
    lists = map(list_topic, {member.id, member.person.phone} if member.person else ())
    tx.session.wake(topics.room(room.id), rooms.members_topic(room.id), *lists)
