"""This machine's network adapters, as the system describes them. No packet is sent."""

import subprocess
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path
from socket import AF_INET

import psutil

LINUX_ADAPTERS = Path("/sys/class/net")
LINUX_ROUTES = Path("/proc/net/route")
BSD_ROUTES = ("/usr/sbin/netstat", "-rn", "-f", "inet")
_RTF_GATEWAY = 0x2


@dataclass(frozen=True, slots=True)
class Adapter:
    name: str
    ip: IPv4Address
    hardware: bool
    wireless: bool
    tunnel: bool


def lan_adapters() -> list[Adapter]:
    """Those that are connected, with the one that a phone in the room is likeliest to reach first."""
    adapters = _connected()
    routed = _with_a_router() if len(adapters) > 1 else []
    return sorted(
        adapters,
        # A VPN takes the default route, so the kind of adapter counts for more than the routes do.
        key=lambda adapter: (
            not adapter.hardware,
            adapter.tunnel,
            adapter.name not in routed,
            not adapter.ip.is_private,
            not adapter.wireless,
            routed.index(adapter.name) if adapter.name in routed else 0,
            not str(adapter.ip).startswith("192.168."),
            adapter.ip,
        ),
    )


def _connected() -> list[Adapter]:
    states = psutil.net_if_stats()
    adapters = []
    for label, entries in psutil.net_if_addrs().items():
        name = label.partition(":")[0]  # Linux calls a second address eth0:1.
        if name not in states or not states[name].isup:
            continue
        for entry in entries:
            if entry.family == AF_INET and _is_reachable(ip := IPv4Address(entry.address)):
                tunnel = "broadcast" not in states[name].flags or entry.netmask == "255.255.255.255"
                wireless = (LINUX_ADAPTERS / name / "wireless").exists()
                adapters.append(Adapter(name, ip, _is_hardware(name), wireless, tunnel))
    return adapters


def _is_reachable(ip: IPv4Address) -> bool:
    return not (ip.is_loopback or ip.is_link_local)


def _is_hardware(name: str) -> bool:
    """A card, or a bridge, bond or VLAN on top of one."""
    folder = LINUX_ADAPTERS / name
    # macOS calls every card en0, en1 and so on. In a container, too, the name is all there is to go by.
    return (
        name.startswith(("en", "eth", "wl"))
        or (folder / "device").exists()
        or any(folder.glob("lower_*/device"))
    )


def _with_a_router() -> list[str]:
    """The names of the adapters with a route through a gateway, the system's favourite first."""
    try:
        if sys.platform == "linux":
            return _read_linux_routes(LINUX_ROUTES.read_text())
        listed = subprocess.run(BSD_ROUTES, capture_output=True, text=True, timeout=5, check=True)
        return _read_bsd_routes(listed.stdout)
    except (OSError, subprocess.SubprocessError):
        return []


def _read_linux_routes(table: str) -> list[str]:
    routes = sorted(
        (int(mask, 16) != 0, int(metric), name)
        for name, _, _, flags, _, _, metric, mask, *_ in map(str.split, table.splitlines()[1:])
        if int(flags, 16) & _RTF_GATEWAY
    )
    return [name for *_, name in routes]


def _read_bsd_routes(table: str) -> list[str]:
    """Its columns are destination, gateway, flags and adapter, and the default routes come first."""
    rows = map(str.split, table.splitlines())
    return [row[3] for row in rows if len(row) > 3 and "G" in row[2]]
