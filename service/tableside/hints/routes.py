"""The route for hints."""

from flask import Response

from tableside.hints import asking
from tableside.hints.schemas import Hint
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Play")


@routes(
    "GET",
    "/tables/<id:table_id>/hint",
    answers={200: Hint},
    refuses=("not_seated", "hints_off", "not_playing", "not_your_turn", "too_many_polls", "no_worker"),
)
def get_hint(call: Call, table_id: str) -> Response:
    """Ask what the hard bot would do with your view, if the table allows hints."""
    with call.parked(asking.PATIENCE_SECONDS) as wait:
        return answer(asking.request(call.database, table_id, call.player.id, wait.on))
