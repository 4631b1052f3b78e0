"""The address in the QR code, on machines that are described here. test_moving_laptop.py has a real one."""

from socket import AF_INET
from types import SimpleNamespace

import psutil
import pytest

from tableside.network import Addresses, adapters, is_local
from tableside.settings import Settings

FLAGS = {"tunnel": "up,pointopoint,running", "unplugged": "up,broadcast"}
FILES = {"card": "device", "wifi": "wireless", "bridged": "lower_eno1/device"}
MAC_ROUTES = """Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.20.0.1          UGScIg                en1
default            link#20            UCSIg           bridge100      !
10.20/24           link#12            UCS                   en1      !
10.20.0.1          a0:b1:c2:d3:e4:f5  UHLWIir               en1   1187
192.168.7          link#11            UCS                   en0      !
"""


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Takes a line for each adapter: its name, its address, its kinds and, if it has a router, a metric."""

    def describe(*lines, **settings):
        entries, states, routes = {}, {}, ["Iface Destination Gateway Flags RefCnt Use Metric Mask MTU"]
        for name, ip, *kinds in map(str.split, ("lo 127.0.0.1", *lines)):
            entries[name] = [SimpleNamespace(family=AF_INET, address=ip, netmask="255.255.255.0")]
            flags = next((FLAGS[kind] for kind in kinds if kind in FLAGS), "up,broadcast,running")
            states[name] = SimpleNamespace(isup="running" in flags, flags=flags)
            routes.append(f"{name} 0000140A 00000000 0001 0 0 0 00FFFFFF 0")
            for kind in kinds:
                if kind in FILES:
                    (tmp_path / name / FILES[kind]).mkdir(parents=True)
                elif kind.isdigit():
                    routes.append(f"{name} 00000000 0100140A 0003 0 0 {kind} 00000000 0")
        (tmp_path / "route").write_text("\n".join(routes))
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        return Addresses(
            Settings.from_environment({f"TABLESIDE_{k.upper()}": v for k, v in settings.items()})
        )

    monkeypatch.setattr(adapters, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(adapters, "LINUX_ADAPTERS", tmp_path)
    monkeypatch.setattr(adapters, "LINUX_ROUTES", tmp_path / "route")
    return describe


@pytest.mark.parametrize(
    ("best", "other"),
    [
        pytest.param("wlp3s0 10.20.0.7 wifi 600", "proton0 10.2.0.2 tunnel 50", id="a VPN"),
        pytest.param("lan0 10.20.0.7 card 600", "acme 10.2.0.2 50", id="a VPN that looks like Ethernet"),
        pytest.param("lan0 10.20.0.7 card", "vbox 192.168.56.1", id="no router, and virtual machines"),
        pytest.param("br0 10.20.0.7 bridged 0", "eth1 10.1.0.1 card", id="a bridge, and a spare card"),
        pytest.param("wlan0 10.20.0.7 wifi 600", "eth0 10.1.0.9 card 100", id="Wi-Fi, and a cable"),
        pytest.param("eth1 10.20.0.7 card 100", "eth0 10.1.0.9 card 101", id="two cables"),
        pytest.param("eth1 10.20.0.7 card 100", "eth0 9.9.9.9 card 50", id="a public address"),
        pytest.param("eth0 10.20.0.7 card", "wwan0 10.1.0.9 card tunnel 50", id="a mobile modem"),
    ],
)
def test_the_adapter_that_phones_reach_comes_first(machine, best, other):
    found = machine(other, best).all

    assert [address.adapter for address in found] == [best.split()[0], other.split()[0]]
    assert found[0].url == "http://10.20.0.7:8420"


def test_a_mac_is_read_from_its_own_routing_table(machine, monkeypatch):
    monkeypatch.setattr(adapters, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(adapters, "BSD_ROUTES", ("echo", MAC_ROUTES))

    found = machine("utun4 10.2.0.2 tunnel", "bridge100 192.168.64.1", "en0 192.168.7.2", "en1 10.20.0.7").all

    assert [address.adapter for address in found] == ["en1", "en0", "bridge100", "utun4"]


def test_with_no_network_the_link_works_on_this_computer(machine):
    found = machine("eth0 10.0.0.7 card unplugged", "eth1 169.254.1.1 card").all

    assert [address.url for address in found] == ["http://127.0.0.1:8420"]


@pytest.mark.parametrize(
    ("settings", "host_header", "url"),
    [
        ({}, "10.2.0.2:8420", "http://10.2.0.2:8420"),
        ({"port": "80"}, "10.2.0.2", "http://10.2.0.2:80"),
        ({}, "10.2.0.2:9999", "http://10.20.0.7:8420"),
        ({}, "10.2.0.3:8420", "http://10.20.0.7:8420"),
        ({}, "127.0.0.1:8420", "http://10.20.0.7:8420"),
        ({}, "elsewhere.example:8420", "http://10.20.0.7:8420"),
        ({}, None, "http://10.20.0.7:8420"),
        ({"host": "::1"}, "10.2.0.2:8420", "http://[::1]:8420"),
        ({"public_url": "https://games.example/"}, "10.2.0.2:8420", "https://games.example"),
    ],
)
def test_a_client_gets_links_on_the_address_that_it_used_only_if_that_is_ours(
    machine, settings, host_header, url
):
    addresses = machine("wlan0 10.20.0.7 wifi 600", "vpn 10.2.0.2 tunnel", **settings)

    assert addresses.for_host(host_header).url == url


def test_local_names_are_told_from_public_ones():
    local = ["laptop", "Laptop.LOCAL.", "a.localhost", "pi.fritz.box", "fritz.box", "10.0.0.7", "::1", ""]
    public = ["games.example", "local.example", "milan.example", "9.9.9.9"]

    assert [host for host in local + public if is_local(host)] == local
