"""The route that lists outside programs."""

from flask import Response

from tableside.core import Refusal
from tableside.players import programs
from tableside.players.schemas import Programs
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Invitations")


@routes("GET", "/programs", token="optional", answers={200: Programs}, refuses=("token_required",))
def list_programs(call: Call) -> Response:
    """List the outside programs that anybody may invite.

    A server that is by invitation lists them only to its players.
    """
    if call.runtime.settings.invited and not call.viewer:
        raise Refusal("token_required", "This server is by invitation. Send your token.")
    with call.database.read() as session:
        return answer({"programs": programs.listed(session, call.now)})
