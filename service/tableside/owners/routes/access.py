"""For the routes that only an owner may call."""

from urllib.parse import urlsplit

from tableside.core.codes import hashed
from tableside.identity.rows import people
from tableside.network.lasting import lasting_urls
from tableside.owners import rows
from tableside.owners.ownership import require_owner
from tableside.web.call import Call


def check_owner(call: Call) -> None:
    with call.database.read() as session:
        require_owner(session, call.player.id)


def address_used(call: Call) -> str:
    """Which of the server's addresses the caller's browser keeps its token under."""
    host = call.request.host.lower()
    lasting = (url for url in lasting_urls(call.runtime.settings) if urlsplit(url).netloc.lower() == host)
    return next(lasting, call.address_of_server.url)


def note_address(call: Call) -> None:
    token_hash, url = hashed(call.token), address_used(call)
    with call.database.read() as session:
        if rows.url_of(session, token_hash) == url:
            return
    with call.database.write() as session:
        people.lock(session, call.player.id)
        call.recognise(session)
        rows.note_url(session, token_hash, url)
