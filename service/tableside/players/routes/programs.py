"""The route that lists outside programs."""

from flask import Response

from tableside.players import programs
from tableside.players.schemas import Programs
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Invitations")


@routes("GET", "/programs", token="unused", answers={200: Programs})
def list_programs(call: Call) -> Response:
    """List the outside programs that anybody may invite."""
    with call.database.read() as session:
        return answer({"programs": programs.listed(session, call.now)})
