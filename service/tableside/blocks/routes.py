"""Routes for keeping a player away."""

from flask import Response

from tableside.blocks import blocking
from tableside.blocks.schemas import Blocked
from tableside.players.schemas import Somebody
from tableside.store.transaction import Transaction
from tableside.web.call import Call, answer
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

routes = Routes("Invitations")


@routes("POST", "/me/blocks", body=Somebody, answers={204: None}, refuses=("not_found", "too_many_blocks"))
@writes()
def block_player(call: Call, tx: Transaction) -> Outcome:
    """Block a player.

    Nothing that they or their guests choose to do reaches you any more, and you leave any lobby that you
    share. A game in play goes on. They are not told.
    """
    blocking.block(tx, call.body["player"])
    return DONE


@routes("GET", "/me/blocks", answers={200: Blocked})
def list_blocked(call: Call) -> Response:
    """List the players whom you have blocked."""
    with call.database.read() as session:
        return answer({"players": blocking.listed(session, call.player.id)})


@routes("DELETE", "/me/blocks/<id:player_id>", answers={204: None})
@writes()
def unblock_player(call: Call, tx: Transaction, player_id: str) -> Outcome:
    """Unblock a player."""
    blocking.unblock(tx, player_id)
    return DONE
