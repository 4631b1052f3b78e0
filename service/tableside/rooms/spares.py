"""A member whose battery is flat plays on as the same member, on the phone that their seat was handed to.

Its player is listed as their spare. A spare takes the member's seats, and none of a host's powers.
"""

from tableside.identity.rows import people
from tableside.players import reach
from tableside.rooms import placing, roster, rounds
from tableside.rooms.room import Room, editing
from tableside.rooms.rows import series, standings
from tableside.rooms.rows.rooms import Member
from tableside.store.transaction import Transaction
from tableside.tables import seats
from tableside.tables.transactions import editing_table


def welcome(tx: Transaction, table_id: str, number: int) -> None:
    """Whoever has a part of their own in the room keeps it, and plays only this one game for the member."""
    if (row := series.table(tx.session, table_id)) is None:
        return
    with editing(tx, row.room_id) as room:
        member = room.listed.get(row.lineup.players[number])
        me = people.find(tx.session, [tx.player])[tx.player]
        hosts = (each.person for each in room.listed.values() if each.host and each.person)
        if (
            member
            and member.role == "member"
            and room.group.removed.isdisjoint({me.id, me.phone})
            and not _has_a_part(tx, room, me.id)
            and reach.may_reach(tx.session, me, *hosts)
        ):
            if member.spare:
                roster.depart(tx, room, member.spare, barred=False)
            roster.enter(tx, room, me, "spare", spare_for=member.id)


def dismiss(tx: Transaction, room: Room, member: Member) -> None:
    """The member's seats go back to their own phone."""
    if not (spare := member.spare):
        return
    roster.depart(tx, room, spare, barred=False)
    for table in rounds.locked_open_tables(tx, room):
        if table.lineup.spares.get(member.id) != spare.id:
            continue
        if table.status == "lobby":
            placing.unseat(tx, room, member)
            placing.seat(tx, room, member, table.table_id)
            continue
        with editing_table(tx, table.table_id) as (stored, referee):
            number = table.lineup.players.index(member.id)
            if stored.table.status == "playing" and not stored.table.seats[number].resigned_at:
                seats.hand_over(referee, number, member.id)


def _has_a_part(tx: Transaction, room: Room, player: str) -> bool:
    """Somebody who has joined only to be handed the seat has none."""
    if (listed := room.listed.get(player)) is None:
        return False
    if listed.role != "member" or listed.host:
        return True
    seated = (id_ for table in series.open_tables(tx.session, room.id) for id_ in table.lineup.players)
    return player in seated or any(
        each.member_id == player for each in standings.all_scores(tx.session, room.id)
    )
