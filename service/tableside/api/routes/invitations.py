"""Routes for inviting a player, and for keeping one away."""

from flask import Response

from tableside import wiring
from tableside.api import limits
from tableside.api.call import Call, answer
from tableside.api.operation import Routes
from tableside.api.schemas.social import Blocked, Invitation, Invitations, Programs, Somebody
from tableside.api.writing import DONE, Outcome, writes
from tableside.core import Json, Refusal
from tableside.social import blocks, invitations, programs
from tableside.store import invitations as rows
from tableside.tables.transactions import Transaction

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
        "same_phone",
        "game_not_played",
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
    call.runtime.limits.spend(tx.session, limits.INVITATIONS, tx.player, tx.now)
    invitation, is_new = invitations.invite(tx, table_id, call.body["player"], wiring.ACQUAINTANCES)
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


@routes("GET", "/programs", token="unused", answers={200: Programs})
def list_programs(call: Call) -> Response:
    """List the outside programs that anybody may invite."""
    with call.database.read() as session:
        return answer({"programs": programs.listed(session, call.now)})


@routes("POST", "/me/blocks", body=Somebody, answers={204: None}, refuses=("not_found", "too_many_blocks"))
@writes()
def block_player(call: Call, tx: Transaction) -> Outcome:
    """Block a player.

    Nothing that they or their guests choose to do reaches you any more, and you leave any lobby that you
    share. A game in play goes on. They are not told.
    """
    blocks.block(tx, call.body["player"])
    return DONE


@routes("GET", "/me/blocks", answers={200: Blocked})
def list_blocked(call: Call) -> Response:
    """List the players whom you have blocked."""
    with call.database.read() as session:
        return answer({"players": blocks.listed(session, call.player.id)})


@routes("DELETE", "/me/blocks/<id:player_id>", answers={204: None})
@writes()
def unblock_player(call: Call, tx: Transaction, player_id: str) -> Outcome:
    """Unblock a player."""
    blocks.unblock(tx, player_id)
    return DONE
