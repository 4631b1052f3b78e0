"""Blocking a player, which also takes away what of theirs has reached the blocker already."""

from collections.abc import Collection

from tableside.core import Json, Refusal
from tableside.players import reach
from tableside.players.identity import profile
from tableside.social import invitations as inviting
from tableside.social import messages as talk
from tableside.social import nudges
from tableside.store import Session, blocks, event_log, invitations, members, messages, people
from tableside.store.people import Player
from tableside.tables import play, seats
from tableside.tables.transactions import Transaction

MOST_BLOCKS = 500


def block(tx: Transaction, player: str) -> None:
    session = tx.session
    if player == tx.player or not people.keep(session, player):
        raise Refusal("not_found", "There is no such other player.")
    blocked = blocks.made_by(session, tx.player)
    if player in blocked:
        return
    if len(blocked) >= MOST_BLOCKS:
        raise Refusal("too_many_blocks", f"You have blocked {MOST_BLOCKS} players.", limit=MOST_BLOCKS)
    shielded, theirs = _with_guests(session, tx.player), _with_guests(session, _person(session, player).phone)
    invited = [each for each in invitations.waiting_for(session, tx.player) if each.sender_id in theirs]
    shared = _open_tables(session, shielded) & _open_tables(session, theirs)
    unread = messages.tables_with_unread(session, tx.player)
    event_log.lock(session, {invitation.table_id for invitation in invited} | shared | unread)
    blocks.add(session, tx.player, player)
    for table_id in shared:
        _part(tx, table_id, shielded, _person(session, player))
        play.drop_unwelcome_takeback(tx, table_id)
    for invitation in invited:
        inviting.turn_down(tx, invitation)
    for table_id in unread:
        talk.recount(tx, tx.locked(table_id))
    session.wake(*map(nudges.topic, shielded))


def unblock(tx: Transaction, player: str) -> None:
    blocks.lift(tx.session, tx.player, player)


def listed(session: Session, player: str) -> list[Json]:
    return list(map(profile, people.find(session, blocks.made_by(session, player)).values()))


def erase(tx: Transaction, players: Collection[str]) -> None:
    for player in players:
        blocks.erase(tx.session, player)


def _part(tx: Transaction, table_id: str, shielded: Collection[str], blocked: Player) -> None:
    """The blocker leaves a lobby. One who hosts it without a seat cannot, so then the blocked player does."""
    stored = tx.locked(table_id)
    if stored.table.status != "lobby" or reach.may_reach(tx.session, blocked, *stored.people.values()):
        return
    seated = [person for person in stored.people.values() if stored.table.seat_of(person.id) is not None]
    is_screen = stored.table.host in shielded and stored.table.seat_of(stored.table.host) is None
    for person in seated:
        if person.phone == blocked.phone if is_screen else person.id in shielded:
            seats.leave_for_good(tx, table_id, person.id)


def _person(session: Session, player: str) -> Player:
    return people.find(session, [player])[player]


def _with_guests(session: Session, player: str) -> set[str]:
    return {player, *(guest.id for guest in people.guests(session, player))}


def _open_tables(session: Session, players: Collection[str]) -> set[str]:
    return {table_id for player in players for table_id in members.open_tables(session, player)}
