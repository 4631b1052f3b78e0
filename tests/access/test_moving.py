"""The server's addresses, and taking a browser's storage from one to another."""

import shutil
import socket

import pytest

from tableside.core.clock import MINUTE
from tests.support import expect, refused
from tests.support.local import START, URL, Local

LASTING = "http://attic.local:8420"
QUESTION = {"address": LASTING, "challenge": "7" * 32}


@pytest.fixture
def on_the_lan(tmp_path, monkeypatch):
    """It only says so: nothing listens."""
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic.fritz.box")
    with Local(
        tmp_path / "lan", monkeypatch, host="192.168.1.7", shared_url="https://attic.example.org"
    ) as local:
        yield local


def proof(local, phone="192.168.1.20", **question):
    return expect(local.player(address=phone).get("/server/proof", **QUESTION | question))["proof"]


def test_the_most_lasting_address_comes_first_and_the_qr_code_keeps_the_sure_one(on_the_lan):
    ala = on_the_lan.player("Ala")
    sure = "http://192.168.1.7:8420"
    assert expect(ala.get("/server"))["addresses"] == ["https://attic.example.org", LASTING, sure]
    assert ala.host("kraby")["join_url"].startswith(f"{sure}/join/")
    policy = ala.http.get(URL).headers["Content-Security-Policy"]
    assert f"connect-src 'self' https://attic.example.org {LASTING}" in policy


def test_the_internet_is_told_nothing_of_the_servers_own_network(on_the_lan):
    far_away = on_the_lan.player(address="9.9.9.9")
    assert expect(far_away.get("/server"))["addresses"] == ["https://attic.example.org"]
    assert ".local" not in far_away.http.get(URL).headers["Content-Security-Policy"]


def test_a_server_for_this_computer_alone_has_no_lasting_name(local):
    assert expect(local.player().get("/server"))["addresses"] == [URL]


def test_the_id_and_the_proofs_are_the_stores(tmp_path, monkeypatch):
    def identity(folder):
        with Local(tmp_path / folder, monkeypatch, now=START) as local:
            return expect(local.player().get("/server"))["id"], proof(local)

    first, other = identity("first"), identity("other")
    shutil.copytree(tmp_path / "first", tmp_path / "restored")
    assert identity("restored") == first
    assert set(first).isdisjoint(other)


def test_a_proof_for_a_local_name_cannot_be_fetched_for_the_phone_by_another_machine(local):
    assert proof(local) == proof(local)
    assert proof(local, phone="192.168.1.66") != proof(local)
    assert proof(local, challenge="8" * 32) != proof(local)
    # The way to a public name may well lead out of the house.
    public = {"address": "https://attic.example.org"}
    assert proof(local, phone="9.9.9.9", **public) == proof(local, **public) != proof(local)


def test_a_parcel_is_collected_once_within_a_minute_and_is_unreadable_in_the_store(local):
    ala, browser = local.player("Ala"), local.player()

    def leave():
        return expect(ala.post("/me/parcel", {"content": ala.token}), 201)

    replaced, code = leave(), leave()
    assert not any(ala.token.encode() in file.read_bytes() for file in local.data_dir.glob("*.db*"))
    refused(browser.post("/parcels", replaced), 404, "unknown_code")
    assert expect(browser.post("/parcels", code)) == {"content": ala.token}
    refused(browser.post("/parcels", code), 404, "unknown_code")

    code = leave()
    local.now += MINUTE
    refused(browser.post("/parcels", code), 404, "unknown_code")
