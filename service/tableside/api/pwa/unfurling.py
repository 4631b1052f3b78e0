"""What a chat app shows for a link to a table: its game's name and picture, and nobody's name."""

import re
from contextlib import suppress
from html import escape

from tableside.api import limits
from tableside.api.call import Call
from tableside.api.pwa.files import File
from tableside.core import Refusal
from tableside.games.protocol import AnyRules
from tableside.store import Unavailable
from tableside.tables import repository


def unfurled(shell: File, call: Call, path: str) -> File:
    page, _, rest = path.partition("/")
    argument = re.split(r"[^\w-]", rest, maxsplit=1)[0]  # A link may bring the end of its sentence along.
    game = None
    # The app says what is wrong with a link, so the page is served whatever happens here.
    with suppress(Refusal, Unavailable, repository.Unreadable):
        game = _game_at(call, page, argument)
    if game is None:
        return shell
    tags = {
        "og:site_name": "Tableside",
        "og:title": game.name,
        "og:image": f"{call.address_of_server.url}/games/{game.id}/cover.png",
    }
    head = "".join(f'<meta property="{name}" content="{escape(content)}">' for name, content in tags.items())
    return File(shell.name, shell.content.replace(b"</head>", f"{head}</head>".encode()))


def _game_at(call: Call, page: str, argument: str) -> AnyRules | None:
    if page == "join" and argument:
        guessing = call.runtime.limits.guessing(limits.CODE_GUESSES, call.address, call.now)
        with guessing, call.database.read() as session:
            argument = repository.id_for_code(session, argument)
    elif page not in ("table", "tv") or not (argument.isascii() and argument.isalnum()):
        return None
    with call.database.read() as session:
        return repository.load(session, argument).table.rules
