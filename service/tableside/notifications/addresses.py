"""The guard on the addresses of webhooks and push subscriptions, which are other people's input."""

import re
import socket
import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

IpAddress = IPv4Address | IPv6Address

LOOK_UP_SECONDS = 3
_PORTS = {"http": 80, "https": 443}
_PRINTABLE = re.compile(r"[!-\[\]-~]+")
_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z][a-z0-9_-]{0,62}\.?")
_LOCAL_ENDINGS = (".localhost", ".localdomain", ".local", ".lan", ".home", ".corp", ".internal", ".arpa")

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Some releases of Python take these for global. The last is the inside of Azure's hosts.
_SPECIAL = tuple(
    map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20", "168.63.129.16/32"))
)


class BadAddress(ValueError):
    pass


class NotPublic(BadAddress):
    def __init__(self) -> None:
        super().__init__("Must be a public address.")


@dataclass(frozen=True, slots=True)
class Target:
    scheme: str
    host: str
    port: int
    path: str

    @classmethod
    def of(cls, url: str) -> "Target":
        """The one reading of a URL, so that what is checked is what is called."""
        if not _PRINTABLE.fullmatch(url):
            raise BadAddress("Must be an ASCII URL, with no spaces or backslashes.")
        try:
            parts = urlsplit(url)
            host, port = parts.hostname or "", parts.port
        except ValueError as error:
            raise BadAddress("Must have a valid host and port.") from error
        if parts.scheme not in _PORTS:
            raise BadAddress("Must start with https:// or http://.")
        if "@" in parts.netloc:
            raise BadAddress("Must not hold a user name or password.")
        if port == 0 or not (_literal(host) or _NAME.fullmatch(host)):
            raise BadAddress("Must have a valid host and port.")
        path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        return cls(parts.scheme, host, port or _PORTS[parts.scheme], path)

    @property
    def authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == _PORTS[self.scheme] else f"{host}:{self.port}"


def is_public(address: IpAddress) -> bool:
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped or address in _NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if address not in _GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast and not any(address in net for net in _SPECIAL)


def resolve(host: str, *, allow_private: bool) -> list[IpAddress]:
    """The addresses that may be connected to. One that is not public spoils them all."""
    literal = _literal(host)
    if not (allow_private or literal) and _is_local_name(host):
        raise NotPublic
    addresses = [literal] if literal else look_up(host)
    if not (allow_private or all(map(is_public, addresses))):
        raise NotPublic
    return addresses


def require_public(target: Target) -> None:
    """A name that does not resolve passes: DNS may be down or behind, and each delivery checks again."""
    with suppress(OSError):
        resolve(target.host, allow_private=False)


def look_up(name: str) -> list[IpAddress]:
    """The system's resolver takes no timeout, so it runs in a thread that can be left behind."""
    answer: Future[list[IpAddress]] = Future()

    def ask() -> None:
        try:
            found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
            answer.set_result([ip_address(entry[4][0]) for entry in found])
        except OSError as error:
            answer.set_exception(error)

    threading.Thread(target=ask, name="look-up", daemon=True).start()
    return answer.result(LOOK_UP_SECONDS)


def _literal(host: str) -> IpAddress | None:
    with suppress(ValueError):
        return ip_address(host)
    # Resolvers also take 127.1, 0x7f000001 and 2130706433.
    with suppress(OSError):
        return IPv4Address(socket.inet_aton(host.removesuffix(".")))
    return None


def _is_local_name(host: str) -> bool:
    name = host.removesuffix(".")
    return "." not in name or name.endswith(_LOCAL_ENDINGS)
