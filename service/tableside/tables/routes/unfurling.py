"""What a chat app shows for a link to a table: its game's name and picture, and nobody's name."""

from contextlib import suppress

from tableside.games.registry import GAMES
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
        game = GAMES[repository.load(session, argument).table.game]
        has_cover = game.in_app or "cover.png" in game.asset_names
        image = f"/games/{game.id}/cover.png" if has_cover else "/icons/icon-512.png"
        return Preview(game.name, image, argument if page == "join" else None)
    return None
