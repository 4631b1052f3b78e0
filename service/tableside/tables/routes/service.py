"""Routes about the service itself."""

import io

import segno
from flask import Response

from tableside.core import Refusal
from tableside.core.moments import timestamp
from tableside.games.registry import GAMES
from tableside.tables.schemas.service import Games, QrQuery, Time
from tableside.tables.schemas.tables import LanguageQuery
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Service")


@routes("GET", "/games", token="unused", answers={200: Games})
def list_games(call: Call) -> Response:
    """List the games."""
    games = [
        {
            "id": game.id,
            "name": game.name,
            "min_players": game.rules.min_players,
            "max_players": game.rules.max_players,
            "can": game.can,
        }
        for game in GAMES.values()
    ]
    return answer({"games": games})


@routes("GET", "/games/<id:game>/rules", token="unused", query=LanguageQuery, answers={200: "text/markdown"})
def get_rules(call: Call, game: str) -> Response:
    """Read a game's rules."""
    if game not in GAMES:
        raise Refusal("not_found", f"There is no such game. Choose from {', '.join(GAMES)}.")
    return Response(GAMES[game].how_to_play(call.query["language"]), mimetype="text/markdown")


@routes("GET", "/time", token="unused", answers={200: Time})
def get_time(call: Call) -> Response:
    """Read the server's clock."""
    return answer({"now": timestamp(call.now)})


@routes("GET", "/qr", token="unused", query=QrQuery, answers={200: "image/svg+xml"})
def get_qr_code(call: Call) -> Response:
    """Draw a link into the app as a QR code."""
    image = io.BytesIO()
    code = segno.make_qr(call.address_of_server.url + call.query["path"], error="m")
    code.save(image, kind="svg", border=2, light="white", omitsize=True, xmldecl=False)
    return Response(image.getvalue(), headers={"Cache-Control": "no-store"}, content_type="image/svg+xml")
