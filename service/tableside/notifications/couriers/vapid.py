"""The token with which the server signs its pushes (RFC 8292)."""

import logging
import threading
import time
from functools import cache, lru_cache
from urllib.parse import urlsplit

from py_vapid import Vapid

from tableside.core.clock import HOUR, SECOND
from tableside.network import is_local
from tableside.settings import Settings

log = logging.getLogger(__name__)

REUSED_FOR = HOUR
"""Apple asks that a token is not renewed more often."""
VALID_FOR = 12 * HOUR
"""A push service refuses more than 24 hours, and its clock may differ from ours."""
NO_CONTACT = "mailto:tableside@example.com"


class _Signer:
    def __init__(self, key: str, contact: str, origin: str) -> None:
        self._vapid = Vapid.from_pem(key.encode())
        # The library's check refuses contacts that the RFC allows, such as a URL with a path.
        self._vapid.conf["no-strict"] = True
        self._claims = {"aud": origin, "sub": contact}
        self._lock = threading.Lock()
        self._header, self._signed_at = "", 0

    def authorization(self) -> str:
        # The push service judges the token by the time of day, which the games' clock may have left.
        now = int(time.time() * SECOND)
        with self._lock:
            if abs(now - self._signed_at) >= REUSED_FOR:
                claims = {**self._claims, "exp": (now + VALID_FOR) // SECOND}
                self._header, self._signed_at = self._vapid.sign(claims)["Authorization"], now
            return self._header


_signer = lru_cache(maxsize=64)(_Signer)


def authorization(key: str, settings: Settings, origin: str) -> str:
    return _signer(key, contact(settings), origin).authorization()


@cache
def contact(settings: Settings) -> str:
    """Apple refuses every push whose contact is on a name that only a home network knows."""
    if settings.vapid_contact:
        if _is_public(settings.vapid_contact):
            return settings.vapid_contact
        log.warning("TABLESIDE_VAPID_CONTACT is not used, as push services refuse a contact on a local name")
    site = settings.public_url or settings.shared_url or ""
    return site if site.startswith("https:") and _is_public(site) else NO_CONTACT


def _is_public(url: str) -> bool:
    parts = urlsplit(url)
    host = parts.path.rpartition("@")[2].strip("[]") if parts.scheme == "mailto" else parts.hostname
    return not is_local(host or "")
