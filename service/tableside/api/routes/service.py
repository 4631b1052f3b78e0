"""Routes about the service itself."""

import io

import segno
from flask import Response
from prometheus_client import CONTENT_TYPE_LATEST

from tableside.api.call import Call, answer
from tableside.api.operation import Routes
from tableside.api.schemas.service import Games, Health, QrQuery, Time
from tableside.core import Refusal
from tableside.core.moments import timestamp
from tableside.games.registry import GAMES
from tableside.jobs import heartbeats

routes = Routes("Service")
operations = Routes("Operations", prefix="")


@routes("GET", "/games", token="unused", answers={200: Games})
def list_games(call: Call) -> Response:
    """List the games."""
    games = [
        {
            "id": each.id,
            "name": each.name,
            "min_players": each.min_players,
            "max_players": each.max_players,
        }
        for each in (game.rules for game in GAMES.values())
    ]
    return answer({"games": games})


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


@operations("GET", "/healthz", token="unused", answers={200: Health})
def get_health(call: Call) -> Response:
    """Check that the process serves."""
    return answer({"status": "ok"})


@operations("GET", "/readyz", token="unused", answers={200: Health}, refuses=("no_worker",))
def get_readiness(call: Call) -> Response:
    """Check that the database answers and that each queue has a worker."""
    with call.database.read() as session:
        silent = heartbeats.silent_queues(session, call.now)
    if silent:
        raise Refusal(
            "no_worker", f"No worker has run a task lately for: {', '.join(silent)}.", retry_after=1
        )
    return answer({"status": "ok"})


@operations("GET", "/metrics", token="unused", answers={200: "text/plain"})
def get_metrics(call: Call) -> Response:
    """Read the Prometheus metrics."""
    return Response(call.runtime.metrics.page(), content_type=CONTENT_TYPE_LATEST)
