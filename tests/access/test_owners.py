"""The server's owners: becoming one, signing somebody in, and their tools."""

import json
import re
import sqlite3
import sys
from contextlib import closing

import pytest

from tableside.app import FEATURES
from tableside.cli.welcome import offer_owners_link
from tableside.core.clock import DAY, MINUTE
from tableside.network import Address
from tableside.web.operation import ROUTES
from tests.access.asking import ask_to_be, make_owner, namesakes
from tests.rooms.club import Club
from tests.support import command, expect, refused
from tests.support.local import URL, Local


@pytest.fixture(params=["sqlite", "postgres"])
def either_store(request, tmp_path, monkeypatch):
    store = {}
    if request.param == "postgres":
        store["database_url"] = request.getfixturevalue("postgres").fresh_database()
    with Local(tmp_path, monkeypatch, **store) as running:
        yield running


def admin(local, *args):
    done = command("admin", *args, "--json", "--data", local.data_dir)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def items(player, feed, kind):
    return [item for item in expect(player.get(feed))["items"] if item["type"] == kind]


def test_one_tap_by_an_owner_gives_a_lost_player_back_and_their_devices_are_told(either_store):
    local = either_store
    ala, bo, mum = local.players("Ala", "Bo", "Mum")
    make_owner(local, mum)
    room, phone = Club([ala, bo]).look()["id"], local.player()
    assert [each["here"] for each in namesakes(phone, room, " bO\u200b")] == [True]
    local.now += 4 * MINUTE
    assert [each["here"] for each in namesakes(phone, room, "Bo")] == [False]

    asked = ask_to_be(phone, room, "Bo")
    path, again = f"/sign-in-requests/{asked['id']}", local.player(token=asked["token"])
    assert (asked["status"], asked["owner_here"]) == ("waiting", False)
    refused(again.get("/me"), 401, "bad_token")
    refused(ala.post(f"{path}/approve"), 403, "not_owner")
    [item] = items(mum, "/owner/feed", "sign_in_requests")
    assert [(each["number"], each["player"]["id"]) for each in item["requests"]] == [(asked["number"], bo.id)]
    assert expect(phone.get(path))["owner_here"]
    assert items(bo, "/me/feed", "signed_in_by_owner") == []

    for _ in range(2):
        expect(mum.post(f"{path}/approve", key="once"), 204)
    refused(mum.post(f"{path}/approve"), 409, "already_answered")
    assert expect(phone.get(path))["status"] == "approved"
    assert [each["id"] for each in expect(again.get("/me/rooms"))["rooms"]] == [room]
    [told] = items(bo, "/me/feed", "signed_in_by_owner")
    assert told["at"] == expect(bo.get("/me"))["signed_in_by_owner_at"]
    assert items(mum, "/owner/feed", "sign_in_requests") == []

    expect(bo.delete("/me/other-devices"), 204)
    refused(again.get("/me"), 401, "bad_token")


def test_a_request_that_is_refused_or_has_lapsed_signs_nobody_in(local):
    mum, bo = make_owner(local, local.player("Mum")), local.player("Bo")
    table, phone = bo.host("kraby")["id"], local.player()
    dropped, late, _ = (ask_to_be(phone, table, "Bo") for _ in range(3))
    [namesake] = namesakes(phone, table, "Bo")
    assert bo.id not in str(namesake)
    refused(
        phone.post("/sign-in-requests", {"place": table, "key": namesake["key"]}), 409, "too_many_sign_ins"
    )

    expect(mum.delete(f"/sign-in-requests/{dropped['id']}"), 204)
    refused(mum.post(f"/sign-in-requests/{dropped['id']}/approve"), 409, "already_answered")
    local.now += 10 * MINUTE
    refused(mum.post(f"/sign-in-requests/{late['id']}/approve"), 404, "not_found")
    for asked in (dropped, late):
        refused(local.player(token=asked["token"]).get("/me"), 401, "bad_token")


def test_nobody_can_ask_to_be_a_guest_or_read_the_names_in_a_closed_room(local):
    ala, phone = local.player("Ala"), local.player()
    guest = expect(ala.post("/me/guests", {"name": "Kit"}), 201)
    table = ala.host("kraby", guests=[local.player(token=guest["token"])])
    assert namesakes(phone, table["id"], "Kit") == []
    assert ala.id in command("admin", "link", guest["id"], "--data", local.data_dir).stderr

    club = Club([ala])
    expect(ala.request("PATCH", club.path, {"open": False}))
    refused(phone.get("/namesakes", place=club.look()["id"], name="Ala"), 403, "room_closed")


def test_an_owners_link_works_once_within_a_day_and_spares_the_players_own_codes(local):
    bo, phone = local.player("Bo"), local.player()
    own = expect(bo.post("/me/recovery-code"), 201)
    link = admin(local, "link", bo.id)
    assert link["url"].endswith(f"/transfer/{link['code']}")
    assert expect(bo.get("/me"))["signed_in_by_owner_at"] is None
    assert expect(phone.post("/transfers", {"code": link["code"]}), 201)["id"] == bo.id
    assert expect(bo.get("/me"))["signed_in_by_owner_at"]
    refused(phone.post("/transfers", {"code": link["code"]}), 404, "unknown_code")

    code = admin(local, "link", bo.id)["code"]
    local.now += DAY
    refused(phone.post("/transfers", {"code": code}), 404, "unknown_code")
    expect(phone.post("/transfers", own), 201)


def test_the_tools_are_for_owners_alone(local):
    mum, bo = local.players("Mum", "Bo")
    admin(local, "owner", mum.id)
    kit = local.player(token=expect(mum.post("/me/guests", {"name": "Kit"}), 201)["token"])
    admin(local, "owner", bo.id)
    assert [expect(each.get("/me"))["owner"] for each in (mum, bo, kit)] == [True, True, False]
    admin(local, "owner", bo.id, "--remove")

    tools = [each for group in FEATURES[ROUTES] for each in group.operations if "/owner/" in each.path]
    assert len(tools) > 10
    for tool in (each for each in tools if not each.path.endswith("/claim")):
        path = re.sub(r"<[^>]+>", bo.id, tool.path.removeprefix("/api/v1"))
        for caller in (bo, kit):
            body = {"name": "Boss"} if tool.method == "PATCH" else None
            refused(caller.request(tool.method, path, body), 403, "not_owner")


def test_an_owner_finds_renames_closes_appoints_and_bans(local):
    mum, bo, cy = local.players("Mum", "Bo", "Cy")
    make_owner(local, mum)
    table, room = bo.start(bo.host("kraby", guests=[cy])), Club([cy]).look()
    assert expect(mum.request("PATCH", f"/owner/players/{bo.id}", {"name": " Bob "}))["name"] == "Bob"
    assert [each["id"] for each in expect(mum.get("/owner/players", q="bob"))["players"]] == [bo.id]
    assert [each["players"] for each in expect(mum.get("/owner/tables"))["tables"]] == [["Bob", "Cy"]]
    assert [each["id"] for each in expect(mum.get("/owner/rooms", q=room["code"]))["rooms"]] == [room["id"]]

    for place in (table, room):
        expect(mum.delete(f"/owner/places/{place['id']}"), 204)
    assert bo.look(table)["status"] == "abandoned"
    refused(bo.get(f"/rooms/{room['id']}"), 403, "room_closed")

    code = expect(mum.post(f"/owner/players/{cy.id}/link"), 201)["code"]
    assert expect(local.player().post("/transfers", {"code": code}), 201)["id"] == cy.id
    expect(mum.post(f"/owner/players/{cy.id}/owner"), 204)
    refused(cy.delete(f"/owner/players/{mum.id}"), 409, "is_owner")
    expect(cy.delete(f"/owner/players/{bo.id}"), 204)
    refused(bo.get("/me"), 401, "bad_token")


@pytest.fixture
def printed(local, capsys, monkeypatch):
    """What `serve` says about owners when it is at that address."""

    def at(url, terminal=True):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal, raising=False)
        offer_owners_link(local.settings, local.database, [Address(url)])
        return capsys.readouterr().out

    return at


def code_in(words):
    return {"code": re.search(r"#(\S+)", words)[1]}


def test_serve_prints_a_link_while_no_owner_is_signed_in_where_it_still_is(local, printed):
    mum, bo = local.players("Mum", "Bo")
    assert "http" not in printed(URL, terminal=False)
    claim = code_in(printed(URL))
    expect(mum.post("/owner/claim", claim), 204)
    refused(bo.post("/owner/claim", claim), 404, "unknown_code")
    assert printed(URL) == printed(URL, terminal=False) == ""

    words = printed("http://192.168.1.8:8420")
    assert "signs you in as Mum" in words
    assert expect(local.player().post("/transfers", code_in(words)), 201)["id"] == mum.id

    local.now += 30 * DAY
    assert "signs you in as Mum" in printed(URL)
    expect(mum.delete("/me"), 204)
    assert "makes you its owner" in printed(URL)


def test_an_owner_reads_the_doctors_findings_and_downloads_the_store(either_store, tmp_path):
    mum = make_owner(either_store, either_store.player("Mum"))
    checks = {each["name"]: each for each in expect(mum.get("/owner/findings"))["checks"]}
    assert checks["store"]["ok"]
    assert "--share" in checks["https"]["remedy"]

    backup = mum.get("/owner/backup")
    if "backup" not in checks:
        assert "pg_dump" in refused(backup, 409, "no_backup")["detail"]
        return
    (tmp_path / "copy.db").write_bytes(backup.content)
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT name FROM players").fetchall() == [("Mum",)]
