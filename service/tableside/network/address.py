"""The address that goes into join links and QR codes."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from ipaddress import ip_address
from urllib.parse import urlsplit

from tableside.network.adapters import lan_adapters
from tableside.settings import Settings

EVERY_INTERFACE = ("0.0.0.0", "::")
LOOK_SECONDS = 2
_LOCAL_DOMAINS = (
    *(".local", ".localhost", ".home.arpa", ".internal", ".test", ".invalid"),  # Reserved by standards.
    *(".lan", ".home", ".localdomain", ".corp", ".fritz.box"),  # Handed out by routers.
)


def is_local(host: str) -> bool:
    """Whether a name or an IP address means something only on its own network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        name = host.lower().rstrip(".")
        return "." not in name or f".{name}".endswith(_LOCAL_DOMAINS)


@dataclass(frozen=True)
class Address:
    url: str
    adapter: str | None = None

    @cached_property
    def local_only(self) -> bool:
        return is_local(urlsplit(self.url).hostname or "")


class Addresses:
    """The server's addresses, the best first. A laptop may change network, so they have to be refreshed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.all = [Address(settings.public_url or self._url(settings.host))]
        self._by_host: dict[str | None, Address] = {}
        self._may_change = not settings.public_url and settings.host in EVERY_INTERFACE
        self.refresh()

    def for_host(self, host_header: str | None) -> Address:
        """The address that a client used, if it is one of our own. Anybody can write a Host header."""
        if (shared := self._settings.shared_url) and host_header == urlsplit(shared).netloc:
            return Address(shared)
        return self._by_host.get(host_header) or self.all[0]

    def refresh(self) -> bool:
        """Returns whether the best address has changed."""
        best = self.all[0].url
        if self._may_change:
            with suppress(OSError):  # An adapter may vanish while it is being read.
                self._look()
        return self.all[0].url != best

    def follow(self) -> None:
        """Keeps them fresh from now on."""

        def keep_refreshing() -> None:
            while True:
                time.sleep(LOOK_SECONDS)
                self.refresh()

        if self._may_change:
            threading.Thread(target=keep_refreshing, name="addresses", daemon=True).start()

    def _look(self) -> None:
        found = [Address(self._url(str(adapter.ip)), adapter.name) for adapter in lan_adapters()]
        self.all = found or [Address(self._url("127.0.0.1"))]
        # A browser leaves out the port if it is the scheme's own.
        usual_port = ":443" if self._settings.tls_cert else ":80"
        self._by_host = {urlsplit(address.url).netloc.removesuffix(usual_port): address for address in found}

    def _url(self, host: str) -> str:
        scheme = "https" if self._settings.tls_cert else "http"
        return f"{scheme}://{f'[{host}]' if ':' in host else host}:{self._settings.port}"
