"""Inviting a known player to a lobby, and the answer. An invitation changes under its table's lock."""

from collections.abc import Sequence

from tableside.challenges import starting
from tableside.challenges.rows import invitations
from tableside.challenges.rows.invitations import Invitation
from tableside.core import Json, Refusal
from tableside.core.codes import new_id
from tableside.core.moments import timestamp
from tableside.identity.rows import people
from tableside.identity.tokens import profile
from tableside.notifications import outbox
from tableside.players import reach
from tableside.players.inbox import inbox_topic
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables import admission, powers
from tableside.tables.rows import admissions
from tableside.tables.transactions import Change, locked_table

MOST_A_TABLE = 20
MOST_WAITING = 3
"""From one phone, with one player."""


def topic(table_id: str) -> str:
    return f"invited:{table_id}"


def sent_topic(player_id: str) -> str:
    return f"sent:{player_id}"


def invite(tx: Transaction, table_id: str, player: str) -> tuple[Invitation, bool]:
    """Also returns whether it is new."""
    session, stored = tx.session, locked_table(tx, table_id)
    table = stored.table
    if not powers.at_table(stored, tx.actor, tx.now):
        table.require_seat_of(tx.player)
    table.require_lobby()
    if table.seat_of(player) is not None:
        raise Refusal("already_seated", "They have a seat at this table already.")
    was_removed = player in admissions.barred_from(session, table_id)
    ways = session.features[reach.ACQUAINTANCES]
    known = (was_removed or any(knows(session, tx.player, player) for knows in ways)) and people.keep(
        session, player
    )
    both = people.find(session, [player, tx.player])
    # Being blocked looks like being unknown, so that nobody learns of it.
    if not known or not reach.get_along(session, both[tx.player], both[player]):
        raise Refusal("stranger", "You can invite only a rival, a member of your room or a listed program.")
    stored.require_welcome(player)
    if admission.is_barred(session, stored, both[player]):
        powers.require_at(tx, "seat", stored)
        admission.unbar(session, table_id, both[player])
    earlier = invitations.at_table(session, table_id)
    if same := next((each for each in earlier if each.player_id == player), None):
        if same.declined:
            raise Refusal("declined", "They have declined to play at this table.")
        return same, False
    if len(table.seats) >= (most := table.rules.max_players):
        raise Refusal("table_full", f"All {most} seats are taken.", max_players=most)
    if len(earlier) >= MOST_A_TABLE:
        raise Refusal(
            "too_many_invitations", f"A table takes {MOST_A_TABLE} invitations.", limit=MOST_A_TABLE
        )
    sent = invitations.sent_by(session, both[tx.player].phone)
    if sum(each.player_id == player and not each.declined for each in sent) >= MOST_WAITING:
        detail = f"{MOST_WAITING} of your invitations wait for them already. Withdraw one first."
        raise Refusal("too_many_invitations", detail, limit=MOST_WAITING)
    invitation = Invitation(new_id(), table_id, table.game, tx.player, player, tx.now)
    invitations.add(session, invitation)
    wake(session, invitation)
    outbox.send(tx, stored, "invitation", [both[player]], occasion=invitation.id)
    return invitation, True


def decline(tx: Transaction, invitation_id: str) -> None:
    declined = (each for each in invitations.involving(tx.session, tx.player) if each.player_id == tx.player)
    mine = {each.id: each for each in (*declined, *invitations.waiting_for(tx.session, tx.player))}
    if (invitation := mine.get(invitation_id)) is None:
        raise Refusal("not_found", "You have no such invitation. It may have ended with its lobby.")
    turn_down(tx, invitation)


def withdraw(tx: Transaction, table_id: str, invitation_id: str) -> None:
    """One that was declined stays, or withdrawing it would be a way to ask again."""
    stored = locked_table(tx, table_id)
    invitation = next(
        (each for each in invitations.at_table(tx.session, table_id) if each.id == invitation_id), None
    )
    if invitation is None:
        raise Refusal("not_found", "This table has no such invitation. It may have been accepted.")
    if invitation not in invitations.sent_by(tx.session, tx.player):
        powers.require_at(tx, "seat", stored)
    if not invitation.declined:
        drop(tx, invitation)


def drop(tx: Transaction, invitation: Invitation) -> None:
    invitations.drop(tx.session, invitation.id)
    wake(tx.session, invitation)
    starting.start_if_answered(tx, locked_table(tx, invitation.table_id))


def turn_down(tx: Transaction, invitation: Invitation) -> None:
    stored = locked_table(tx, invitation.table_id)
    invitations.decline(tx.session, invitation.id)
    wake(tx.session, invitation)
    starting.start_if_answered(tx, stored)


def follow_lobby(tx: Transaction, change: Change) -> None:
    """A follower. Sitting down accepts an invitation, and the rest end with the lobby."""
    before, after = change.before, change.after
    if before.status != "lobby" or (after.status == "lobby" and len(after.seats) <= len(before.seats)):
        return
    invited = invitations.at_table(tx.session, change.stored.id)
    answered = [
        each for each in invited if after.status != "lobby" or after.seat_of(each.player_id) is not None
    ]
    for invitation in answered:
        invitations.drop(tx.session, invitation.id)
        wake(tx.session, invitation)
    if answered or (invited and len(after.seats) == after.rules.max_players):
        starting.start_if_answered(tx, change.stored)


def follow_removal(tx: Transaction, change: Change) -> None:
    """A follower. A lobby is shown those who were removed from it beside those who are invited."""
    if change.after.status == "lobby" and len(change.after.seats) < len(change.before.seats):
        tx.session.wake(topic(change.stored.id))


def views(session: Session, listed: Sequence[Invitation]) -> list[Json]:
    named = people.find(session, {player for each in listed for player in (each.sender_id, each.player_id)})
    return [
        {
            "id": each.id,
            "table_id": each.table_id,
            "game": each.game,
            "from": profile(named[each.sender_id]),
            "to": profile(named[each.player_id]),
            "at": timestamp(each.at),
            "declined": bool(each.declined),
        }
        for each in listed
        if each.sender_id in named and each.player_id in named
    ]


def wake(session: Session, invitation: Invitation) -> None:
    invited = people.find(session, [invitation.player_id]).values()
    inboxes = (inbox_topic(player) for person in invited for player in {person.id, person.phone})
    senders = people.find(session, [invitation.sender_id]).values()
    sent = (sent_topic(player) for person in senders for player in {person.id, person.phone})
    session.wake(topic(invitation.table_id), *inboxes, *sent)
