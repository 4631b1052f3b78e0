"""Making a room and changing it, and who may come in, go, or be sent away."""

from collections.abc import Collection

from tableside.core import Json, Refusal, invalid
from tableside.core.codes import normalise
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.players import reach
from tableside.rooms import closing, dealing, roster, rounds
from tableside.rooms.room import Room, closed, creating, editing, load, save
from tableside.rooms.rows import rooms, series
from tableside.rooms.rows.rooms import Member
from tableside.store import Session
from tableside.store.transaction import Transaction


def create(tx: Transaction, name: str | None, *, join: bool) -> str:
    with creating(tx, name) as room:
        roster.enter(tx, room, _me(tx), "member" if join else "screen", host=True)
    return room.id


def change(tx: Transaction, room_id: str, changes: Json) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "choose_game" if changes.keys() == {"voting"} else "manage")
        row = room.row
        row.name = changes.get("name", row.name)
        row.is_open = int(changes.get("open", row.is_open))
        if "voting" in changes:
            dealing.set_voting(tx, room, on=changes["voting"])
        if changes.get("new_code"):
            row.code = None


def is_open_code(session: Session, typed: str, _: int) -> bool:
    room_id = rooms.id_with_code(session, normalise(typed))
    return bool(room_id and load(session, room_id).row.is_open)


def join(tx: Transaction, room_id: str) -> bool:
    """Returns whether the player is new here."""
    with editing(tx, room_id) as room:
        me = _me(tx)
        roles = {id_: room.listed[id_].role for id_ in (me.id, me.phone) if id_ in room.listed}
        if roles.get(me.id) == "member":
            return False
        if "removed" in roles.values():
            raise Refusal("removed", "You were removed from this room. One of its hosts can let you back in.")
        is_host = me.id in room.group.hosts
        if not (is_host or (room.row.is_open and _suits_hosts(tx, room, me))):
            raise closed()
        is_first = not any(member.person for member in room.members)
        roster.enter(tx, room, me, "member", host=is_first or is_host)
        rounds.move_on(tx, room)
    return True


def add_bot(tx: Transaction, room_id: str, level: str) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "add_bot")
        roster.enter_bot(tx, room, level)
        rounds.move_on(tx, room)


def admit(tx: Transaction, room_id: str, player: str) -> bool:
    """A host brings in a listed program, a guest of their own, or somebody who was removed."""
    with editing(tx, room_id) as room:
        room.require(tx, "add_bot")
        role = room.listed[player].role if player in room.listed else None
        if role == "member":
            return False
        if role == "removed":
            room.require(tx, "manage")
        person = people.find(tx.session, [player]).get(player) if people.keep(tx.session, player) else None
        is_listed = person and person.declared and person.declared["listed"]
        is_known = person and (role == "removed" or is_listed or person.owner_id == tx.player)
        if not (
            person
            and is_known
            and _suits_hosts(tx, room, person)
            and reach.may_reach(tx.session, _me(tx), person)
        ):
            raise Refusal(
                "stranger", "You can add a listed program, your guest, or somebody who was removed."
            )
        roster.enter(tx, room, person, "member")
        rounds.move_on(tx, room)
    return True


def change_member(tx: Transaction, room_id: str, member_id: str, changes: Json) -> None:
    with editing(tx, room_id) as room:
        if "host" in changes:
            room.require(tx, "manage")
        elif member_id != tx.player:
            room.require(tx, "seat")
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
            room.require(tx, "manage")
        going = [_present(room, member_id)]
        if not leaving:
            going += [each for each in room.members if each.person and each.person.owner_id == member_id]
        for member in going:
            roster.depart(
                tx, room, member, barred=not leaving and bool(member.person) and member.role == "member"
            )
        rounds.unseat(tx, room, {member.id for member in going}, in_play=True)
        rounds.move_on(tx, room)


def erase(tx: Transaction, players: Collection[str]) -> None:
    """For players who are deleted. Their tables are left in a later step."""
    finders = (rooms.knowing, rooms.owned_by)
    for room_id in sorted(
        {each for player in players for find in finders for each in find(tx.session, player)}
    ):
        room = load(tx.session, room_id, lock=True)
        was_theirs = not room.group.insiders.isdisjoint(players)
        for player in room.listed.keys() & set(players):
            roster.depart(tx, room, room.listed[player], barred=False)
        if (was_theirs and not room.has_a_person) or (room.row.owner_id in players and not room.keeper):
            closing.shut(tx, room)
        if room.row.owner_id in players:
            room.row.owner_id = room.keeper
        if (running := room.open_series) and running.owner_id in players:
            running.owner_id = room.keeper
            series.save(tx.session, running)
        save(tx, room, look_at=tx.now)


def profile_changed(tx: Transaction, player: str) -> None:
    tx.session.wake(*map(rooms.topic, rooms.knowing(tx.session, player)))


def are_fellows(session: Session, one: str, other: str) -> bool:
    return not rooms.joined_by(session, one).isdisjoint(rooms.joined_by(session, other))


def _me(tx: Transaction) -> Player:
    return people.find(tx.session, [tx.player])[tx.player]


def _suits_hosts(tx: Transaction, room: Room, person: Player) -> bool:
    hosts = (each.person for each in room.listed.values() if each.host and each.person)
    return reach.may_reach(tx.session, person, *hosts)


def _present(room: Room, member_id: str) -> Member:
    member = room.listed.get(member_id)
    if member is None or member.role == "removed":
        raise Refusal("unknown_member", "The room has no such member.")
    return member


def _set_host(tx: Transaction, room: Room, member: Member, *, host: bool) -> None:
    if not member.person or member.role == "screen":
        raise invalid("host", "Can be changed only for a person who is a member.")
    if not host and room.group.hosts == {member.id}:
        raise Refusal("last_host", "Make somebody else a host first.")
    member.host, member.host_since = int(host), tx.now if host else None
    roster.announce(tx, room, member)
