"""A blocked player cannot invite or nudge the one who blocked them, who also gets none of their messages."""

from tableside.core import Json, Refusal
from tableside.players.identity import profile
from tableside.social import invitations as inviting
from tableside.store import Session, event_log, invitations, people
from tableside.tables.transactions import Transaction

MOST_BLOCKS = 500


def block(tx: Transaction, player: str) -> None:
    session = tx.session
    if player == tx.player or not people.keep(session, player):
        raise Refusal("not_found", "There is no such other player.")
    blocked = invitations.blocked_by(session, tx.player)
    if player in blocked:
        return
    if len(blocked) >= MOST_BLOCKS:
        raise Refusal("too_many_blocks", f"You have blocked {MOST_BLOCKS} players.", limit=MOST_BLOCKS)
    senders = {player, *(guest.id for guest in people.guests(session, player))}
    theirs = [each for each in invitations.waiting_for(session, tx.player) if each.sender_id in senders]
    event_log.lock(session, {invitation.table_id for invitation in theirs})
    invitations.block(session, tx.player, player)
    for invitation in theirs:
        inviting.turn_down(tx, invitation)


def listed(session: Session, player: str) -> list[Json]:
    return list(map(profile, people.find(session, invitations.blocked_by(session, player)).values()))
