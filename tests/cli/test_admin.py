import json
import sqlite3
from contextlib import closing

import pytest

from tableside.core.clock import DAY
from tableside.core.moments import timestamp
from tableside.operating import admin as operator
from tableside.operating import upkeep
from tests.rooms.club import Club
from tests.support import command, expect, refused
from tests.support.local import Local


@pytest.fixture(params=["sqlite", "postgres"])
def local(request, tmp_path, monkeypatch):
    store = (
        {"database_url": request.getfixturevalue("postgres").fresh_database()}
        if request.param == "postgres"
        else {}
    )
    with Local(tmp_path, monkeypatch, **store) as running:
        yield running


@pytest.fixture
def admin(local):
    def run(*args):
        return command("admin", *args, env={"TABLESIDE_DATABASE_URL": local.settings.database_url})

    return run


def found(admin, *args):
    done = admin(*args, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_an_offensive_name_is_found_and_renamed_and_its_player_banned(local, admin):
    ala, rude = local.players("Ala", "\u202eRu\u200bDE ŻÓŁW")
    table = ala.start(ala.host("kraby", guests=[rude]))
    assert [player["id"] for player in found(admin, "players", "rude żółw")] == [rude.id]
    assert "\u202e" not in admin("players").stdout
    for wanted in (table["id"], f"{table['code'].lower()}.", "kraby", "rude"):
        assert [each["id"] for each in found(admin, "tables", wanted)] == [table["id"]]
    assert "visible" in admin("rename", rude.id, "\u200b").stderr
    assert found(admin, "rename", rude.id, "Bo")["name"] == ala.look(table)["seats"][1]["name"] == "Bo"

    found(admin, "ban", rude.id)
    refused(rude.get("/me"), 401, "bad_token")
    assert ala.look(table)["seats"][1]["stand_in"]
    assert "No player has the id" in admin("ban", rude.id).stderr
    assert found(admin, "close", table["code"])["status"] == ala.look(table)["status"] == "abandoned"


def test_a_room_is_found_and_closed_with_its_tables(local, admin):
    club = Club(local.players("Ala", "Bo"))
    [table], code = club.deal(), club.look()["code"]
    assert [(room["id"], room["members"]) for room in found(admin, "rooms", "thurs")] == [(club.id, 2)]
    assert found(admin, "close", code.lower())["id"] == club.id
    refused(club.host.get(f"/room-codes/{code}"), 404, "unknown_code")
    assert club.host.look(table)["status"] == "abandoned"


def test_pruning_shows_what_it_would_remove_asks_and_keeps_the_records_true(local, admin):
    ala, bo = local.players("Ala", "Bo")
    tables = []
    for _ in range(2):
        local.advance(2 * DAY)
        tables.append(ala.start(ala.host("kraby", guests=[bo])))
        expect(bo.post(f"/tables/{tables[-1]['id']}/messages", {"text": "Bye"}), 201)
        expect(bo.post(f"/tables/{tables[-1]['id']}/resign"))
    tables.append(ala.host("kraby"))
    prune, rivals = ("prune", "--before", timestamp(local.now - DAY)[:10]), expect(ala.get("/me/rivals"))

    unanswered = admin(*prune)
    assert (unanswered.returncode, "kraby: 1" in unanswered.stderr) == (1, True)
    assert ala.look(tables[0])
    assert found(admin, *prune, "--yes") == {"removed": 1, "by_game": {"kraby": 1}}
    assert [ala.get(f"/tables/{table['id']}").status_code for table in tables] == [404, 200, 200]
    upkeep.rebuild(local.database)
    assert (expect(ala.get("/me/rivals")), list(upkeep.faults(local.database))) == (rivals, [])


def test_a_damaged_table_is_listed_with_the_others(tmp_path, monkeypatch):
    with Local(tmp_path, monkeypatch) as local:
        ala = local.player("Ala")
        damaged, whole = ala.host("kraby")["id"], ala.host("kraby")["id"]
        with closing(sqlite3.connect(local.database.path)) as store, store:
            store.execute("UPDATE tables SET version = 99 WHERE id = ?", [damaged])
        listed = operator.tables(local.database, None, 9)
    assert {each["id"]: each["status"] for each in listed} == {damaged: "damaged", whole: "lobby"}
