"""The address at which other devices reach this server."""

from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from tableside.settings import Settings

EVERY_INTERFACE = ("0.0.0.0", "::")
_VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg")


@dataclass(frozen=True)
class Address:
    url: str

    @classmethod
    def of(cls, settings: Settings) -> "Address":
        if settings.public_url:
            return cls(settings.public_url)
        host = (lan_address() or "127.0.0.1") if settings.host in EVERY_INTERFACE else settings.host
        scheme = "https" if settings.tls_cert else "http"
        return cls(f"{scheme}://{f'[{host}]' if ':' in host else host}:{settings.port}")

    @cached_property
    def local_only(self) -> bool:
        host = urlsplit(self.url).hostname or ""
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))


def lan_address() -> str | None:
    """This machine's likeliest address on the home network, found without sending a packet."""
    candidates = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    ranked = sorted(
        (virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for virtual, address in candidates
        if not (address.is_loopback or address.is_link_local)
    )
    return str(ranked[0][-1]) if ranked else None
