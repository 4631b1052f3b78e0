"""The address check alone. Nothing here opens a connection, and `dns` answers for the resolver."""

import threading
from ipaddress import ip_address

import pytest

from tableside.notifications import addresses
from tableside.notifications.addresses import BadAddress, NotPublic, Target, is_public, require_public

NOT_PUBLIC = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 168.63.129.16 169.254.169.254 172.16.0.1 192.0.0.192 192.0.2.1
    192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2001::1 2001:db8::1
    2002:7f00:1:: fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff0e::1
"""
PUBLIC = "93.184.215.14"


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_these_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", [PUBLIC, "172.32.0.1", "2606:2800:21f::1", f"64:ff9b::{PUBLIC}"])
def test_these_are_public(address):
    assert is_public(ip_address(address))


@pytest.mark.parametrize(
    "host",
    [
        *("127.1", "2130706433", "0x7f000001", "0177.0.0.1", "127.0.0.1.", "0", "[::1]", "[::ffff:7f00:1]"),
        *("localhost", "LOCALHOST.", "app.localhost", "printer.local", "db.internal", "intranet"),
    ],
)
def test_a_private_host_is_refused_however_it_is_spelled(host):
    with pytest.raises(NotPublic):
        require_public(Target.of(f"http://{host}:8000/hook"))


@pytest.mark.parametrize(
    "url",
    [
        *("", "bot.example/hook", "ftp://bot.example/", "file:///etc/passwd", "https://", "https://[::1"),
        *("https://a:b@bot.example/", "https://bot.example:0/", "https://bot.example:99999/"),
        *("https://bot.example/a b", "https://bot.example/\r\nX: 1", "https://bot.example\\.other.example/"),
        *("https://żółw.example/", "https://bot..example/", "https://%31%32%37.0.0.1/", "https://1.2.3.4.5/"),
    ],
)
def test_a_url_that_could_be_misread_is_refused(url):
    with pytest.raises(BadAddress):
        Target.of(url)


def test_a_url_is_read_into_what_will_be_called():
    assert Target.of("HTTPS://Bot.Example?a=1#b") == Target("https", "bot.example", 443, "/?a=1")
    assert Target.of("https://bot.example:443/").authority == "bot.example"
    assert Target.of("http://[::1]:81/").authority == "[::1]:81"


def test_one_private_address_spoils_a_name(dns):
    dns["bot.example"] = [PUBLIC]
    assert addresses.resolve("bot.example", allow_private=False) == [ip_address(PUBLIC)]
    dns["bot.example"] = [PUBLIC, "10.0.0.1"]
    with pytest.raises(NotPublic):
        require_public(Target.of("https://bot.example/"))


def test_a_silent_resolver_is_given_up_on(monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(addresses, "LOOK_UP_SECONDS", 0.05)
    monkeypatch.setattr(addresses.socket, "getaddrinfo", lambda *args, **kwargs: answered.wait(30) and [])
    with pytest.raises(TimeoutError):
        addresses.look_up("bot.example")
    answered.set()
