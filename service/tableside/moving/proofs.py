"""How a phone tells this server from one that claims to be it."""

import hmac
from urllib.parse import urlsplit

from tableside.notifications.rows import endpoints
from tableside.store import Session


def server_id(session: Session) -> str:
    return _signed(session, "id")[:24]


def proof(session: Session, url: str, challenge: str, asker: str) -> str:
    """Any machine on a network can claim a `.local` name, and pass the question on to this server.

    It then asks from an IP address that is not the phone's, and so gets another answer.
    """
    is_claimable = (urlsplit(url).hostname or "").endswith(".local")
    return _signed(session, f"proof\n{url}\n{challenge}\n{asker if is_claimable else ''}")


def _signed(session: Session, message: str) -> str:
    """The push key is made with the store, so every backup has it, from whichever release."""
    return hmac.new(endpoints.vapid_key(session).encode(), message.encode(), "sha256").hexdigest()
