"""Routes that look back over a player's games."""

from flask import Response

from tableside.rivals import views
from tableside.rivals.schemas import Figures, Rivalry, Rivals, RivalsQuery
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Rivals")


@routes("GET", "/me/rivals", query=RivalsQuery, answers={200: Rivals})
def list_rivals(call: Call) -> Response:
    """List the people whom you have finished a game with, and your record against each."""
    with call.database.read() as session:
        return answer(views.list_rivals(session, call.player.id, call.query.get("cursor")))


@routes("GET", "/me/rivals/<id:player_id>", query=RivalsQuery, answers={200: Rivalry})
def get_rival(call: Call, player_id: str) -> Response:
    """Read your record against one rival, the current run, and your games together."""
    with call.database.read() as session:
        return answer(views.one_rival(session, call.player.id, player_id, call.query.get("cursor")))


@routes("GET", "/me/figures", answers={200: Figures})
def get_figures(call: Call) -> Response:
    """Read your own figures, with practice kept apart from games with people."""
    with call.database.read() as session:
        return answer({"figures": views.own_figures(session, call.player.id)})
