"""The addresses that outlast a change of this machine's IP address."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address

from tableside.network.address import Addresses
from tableside.settings import Settings

_LABEL = re.compile(r"[a-z0-9][a-z0-9-]{0,62}")


def lasting_urls(settings: Settings) -> list[str]:
    """The most lasting first."""
    return [url for url in (settings.shared_url, settings.public_url or _local_url(settings)) if url]


def every_url(settings: Settings, addresses: Addresses) -> list[str]:
    return list(dict.fromkeys([*lasting_urls(settings), *(address.url for address in addresses.all)]))


def _local_url(settings: Settings) -> str | None:
    """Most systems answer to this name by themselves, but not every phone can look it up."""
    name = socket.gethostname().partition(".")[0].lower()
    if _is_loopback(settings.host) or _is_loopback(name) or not _LABEL.fullmatch(name):
        return None
    return f"{'https' if settings.tls_cert else 'http'}://{name}.local:{settings.port}"


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
