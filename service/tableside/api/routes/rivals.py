"""Routes that look back over a player's games."""

from flask import Response

from tableside.api.call import Call, answer
from tableside.api.operation import Routes
from tableside.api.schemas.social import Figures, Rivalry, Rivals, RivalsQuery
from tableside.social import rivals

routes = Routes("Rivals")


@routes("GET", "/me/rivals", query=RivalsQuery, answers={200: Rivals})
def list_rivals(call: Call) -> Response:
    """List the people whom you have finished a game with, and your record against each."""
    with call.database.read() as session:
        return answer(rivals.list_rivals(session, call.player.id, call.query.get("cursor")))


@routes("GET", "/me/rivals/<id:player_id>", query=RivalsQuery, answers={200: Rivalry})
def get_rival(call: Call, player_id: str) -> Response:
    """Read your record against one rival, the current run, and your games together."""
    with call.database.read() as session:
        return answer(rivals.one_rival(session, call.player.id, player_id, call.query.get("cursor")))


@routes("GET", "/me/figures", answers={200: Figures})
def get_figures(call: Call) -> Response:
    """Read your own figures, with practice kept apart from games with people."""
    with call.database.read() as session:
        return answer({"figures": rivals.own_figures(session, call.player.id)})
