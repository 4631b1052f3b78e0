"""What a chat app shows for a link with a room's code. A room's name is its members' business."""

from tableside.rooms.room import id_for_code
from tableside.web import limits
from tableside.web.call import Call
from tableside.web.pwa.unfurling import Preview

_ID_LENGTH = 24


def preview(call: Call, page: str, argument: str) -> Preview | None:
    if page != "room" or len(argument) in (0, _ID_LENGTH):
        return None
    guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
    with guessing, call.database.read() as session:
        return Preview("Game night", "/icons/icon-512.png", id_for_code(session, argument))
