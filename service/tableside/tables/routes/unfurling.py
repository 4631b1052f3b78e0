"""What a chat app shows for a link to a table: its game's name and picture, and nobody's name."""

from contextlib import suppress

from tableside.tables import repository
from tableside.web import limits
from tableside.web.call import Call
from tableside.web.pwa.unfurling import Preview


def preview(call: Call, page: str, argument: str) -> Preview | None:
    if page == "join" and argument:
        guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
        with guessing, call.database.read() as session:
            argument = repository.id_for_code(session, argument)
    elif page not in ("table", "tv") or not (argument.isascii() and argument.isalnum()):
        return None
    with suppress(repository.Unreadable), call.database.read() as session:
        rules = repository.load(session, argument).table.rules
        return Preview(rules.name, f"/games/{rules.id}/cover.png", argument if page == "join" else None)
    return None
