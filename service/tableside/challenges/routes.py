"""Routes for inviting a player."""

from flask import Response

from tableside.challenges import invitations
from tableside.challenges.rows import invitations as rows
from tableside.challenges.schemas import Invitation, Invitations
from tableside.core import Json, Refusal
from tableside.players.schemas import Somebody
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

INVITATIONS = Rate("invitations", 200, source="you")


routes = Routes("Invitations")


def show_invitation(call: Call, made: Json) -> Json:
    with call.database.read() as session:
        for invitation in invitations.views(session, [rows.Invitation(**made)]):
            return invitation
    raise Refusal("stranger", "That player has been deleted.")


@routes(
    "POST",
    "/tables/<id:table_id>/invitations",
    body=Somebody,
    answers={200: Invitation, 201: Invitation},
    refuses=(
        "not_seated",
        "not_host",
        "stranger",
        "not_member",
        "already_started",
        "already_seated",
        "table_full",
        "declined",
        "too_many_invitations",
        "rate_limited",
    ),
)
@writes(shows=show_invitation)
def invite(call: Call, tx: Transaction, table_id: str) -> Outcome:
    """Invite a rival, a member of a room of yours, or a listed program to a lobby.

    Sitting down accepts it, and it ends with the lobby. With the table's option `start_when_answered`, the
    game starts once every invitation is answered or every seat is taken, if there are enough players.
    Three of yours may wait for one player. A host can also invite somebody who was removed from the lobby.
    """
    call.runtime.limits.spend(tx.session, INVITATIONS, call.player.phone, tx.now)
    invitation, is_new = invitations.invite(tx, table_id, call.body["player"])
    return Outcome(201 if is_new else 200, invitation._asdict())


@routes(
    "DELETE",
    "/tables/<id:table_id>/invitations/<id:invitation_id>",
    answers={204: None},
    refuses=("not_host", "not_found"),
)
@writes()
def withdraw_invitation(call: Call, tx: Transaction, table_id: str, invitation_id: str) -> Outcome:
    """Withdraw an invitation, as its sender or as host."""
    invitations.withdraw(tx, table_id, invitation_id)
    return DONE


@routes("GET", "/me/invitations", answers={200: Invitations})
def list_invitations(call: Call) -> Response:
    """List the invitations that you and your guests have yet to answer."""
    with call.database.read() as session:
        return answer({"invitations": invitations.views(session, rows.waiting_for(session, call.player.id))})


@routes("DELETE", "/me/invitations/<id:invitation_id>", answers={204: None})
@writes()
def decline_invitation(call: Call, tx: Transaction, invitation_id: str) -> Outcome:
    """Decline an invitation."""
    invitations.decline(tx, invitation_id)
    return DONE
