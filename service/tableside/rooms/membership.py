"""Making a room and changing it, and who may come in, go, or be sent away."""

from collections.abc import Collection

from tableside.core import Json, Refusal, invalid
from tableside.core.codes import normalise
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.players import reach
from tableside.rooms import closing, dealing, roster, rounds, sitting_out, spares
from tableside.rooms.room import REMOVED, Room, closed, creating, editing, load, save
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
        if roles.get(me.id) in ("member", "spare"):
            spares.dismiss(tx, room, room.listed[me.id])
            return False
        if "removed" in roles.values():
            raise Refusal("removed", REMOVED)
        is_host = me.id in room.group.hosts
        if not (is_host or (room.row.is_open and _suits_hosts(tx, room, me))):
            raise closed()
        is_first = not any(member.person for member in room.members)
        roster.enter(tx, room, me, "member", host=is_first or is_host)
        rounds.move_on(tx, room)
    return True


def add_screen(tx: Transaction, room_id: str) -> bool:
    """So that closing the room keeps its TV. Returns whether the player is new here."""
    with editing(tx, room_id) as room:
        me, group = _me(tx), room.group
        if not group.removed.isdisjoint({me.id, me.phone}):
            raise Refusal("removed", REMOVED)
        if me.id in group.insiders:
            return False
        if not (room.row.is_open and _suits_hosts(tx, room, me)):
            raise closed()
        screens = [each for each in room.listed.values() if each.role == "screen" and not each.host]
        if len(screens) >= roster.MOST_SCREENS:
            if (stalest := min(screens, key=lambda each: each.seen_at)).is_here(tx.now):
                detail = f"A room holds {roster.MOST_SCREENS} screens."
                raise Refusal("room_full", detail, limit=roster.MOST_SCREENS)
            roster.depart(tx, room, stalest, barred=False)
        roster.enter(tx, room, me, "screen")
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
        if role in ("member", "spare"):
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
        member_id = room.member_id_of(member_id)
        is_own = member_id == room.member_id_of(tx.player)
        if "host" in changes:
            room.require(tx, "manage")
        elif not is_own:
            room.require(tx, "seat")
        member = _present(room, member_id)
        if "host" in changes:
            _set_host(tx, room, member, host=changes["host"])
        if "vote" in changes:
            if not is_own or member.role != "member":
                raise Refusal("not_member", "Only a member votes, and for themselves.")
            if not room.row.voting:
                raise Refusal("not_voting", "The room is not voting now.")
            member.vote = changes["vote"]
        rooms.save_member(tx.session, room.id, member)
        if "playing" in changes:
            is_lasting = changes.get("series_id") or not (changes["playing"] or changes.get("one_game"))
            if room.open_league and is_lasting and not is_own:
                room.require(tx, "manage")
            _set_playing(tx, room, member, changes)


def remove(tx: Transaction, room_id: str, member_id: str) -> None:
    """They leave, or are removed. A phone's guests are removed with its owner."""
    with editing(tx, room_id) as room:
        leaving = member_id == tx.player
        if not leaving:
            room.require(tx, "manage")
        going = [_present(room, member_id)]
        if not leaving:
            present = (each for each in room.listed.values() if each.role in ("member", "spare"))
            guests = (each for each in present if each.person and each.person.owner_id == member_id)
            going = sorted([*going, *guests], key=lambda each: each.role != "spare")
        for member in going:
            if member.spare_for:
                spares.dismiss(tx, room, room.listed[member.spare_for])
            else:
                barred = not leaving and bool(member.person) and member.role == "member"
                roster.depart(tx, room, member, barred=barred)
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
        for member in [each for each in room.listed.values() if each.id in players]:
            roster.depart(tx, room, member, barred=False)
        if (was_theirs and not room.has_a_person) or (room.row.owner_id in players and not room.keeper):
            closing.shut(tx, room)
        if room.row.owner_id in players:
            room.row.owner_id = room.keeper
        for _, running in room.running:
            if running.owner_id in players:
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


def _set_playing(tx: Transaction, room: Room, member: Member, changes: Json) -> None:
    rounds.locked_open_tables(tx, room)
    if series_id := changes.get("series_id"):
        if not (running := next((each for _, each in room.running if each.id == series_id), None)):
            raise invalid("series_id", "Must be a series that is running.")
        sitting_out.withdraw(tx.session, running, member, out=not changes["playing"])
    elif changes["playing"]:
        sitting_out.end(tx.session, room, member)
    else:
        sitting_out.begin(tx.session, room, member, one_game=changes.get("one_game", False))
    if changes["playing"]:
        rounds.move_on(tx, room)
    elif not room.is_playing(member):
        rounds.unseat(tx, room, {member.id}, in_play=False)


def _set_host(tx: Transaction, room: Room, member: Member, *, host: bool) -> None:
    if not member.person or member.role != "member":
        raise invalid("host", "Can be changed only for a person who is a member.")
    if not host and room.group.hosts == {member.id}:
        raise Refusal("last_host", "Make somebody else a host first.")
    member.host, member.host_since = int(host), tx.now if host else None
    roster.announce(tx, room, member)
