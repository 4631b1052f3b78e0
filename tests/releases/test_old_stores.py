"""Every store and record that a release has written opens whole in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from py_vapid import Vapid

from tableside.core.bot_names import bot_name
from tableside.core.clock import HOUR
from tableside.operating import admin, upkeep
from tableside.records.record import read_record
from tableside.records.verify import verify
from tableside.talk.nudges import PAUSE
from tableside.talk.rows import nudges
from tests.support import expect
from tests.support.games import right_grab
from tests.support.local import Local

pytestmark = pytest.mark.slow

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/store.sql"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(text, release):
    return json.loads(text, object_hook=corrected if release.name in ("format-1", "format-2") else None)


def corrected(old):
    """An answer from before 0.3.0, with the corrections that the changelog lists."""
    if old.get("bot") and old.get("name") == "Bot":
        return {**old, "name": bot_name(old["seat"])}
    if "ratings" in old:
        return {"ratings": []}  # Its one game was resigned before both had moved.
    if old.keys() == {"figures"}:  # Her practice games were played without a move of hers.
        return {"figures": [each for each in old["figures"] if not each["practice"]]}
    return old


@pytest.fixture
def opened(release, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "tableside.db")) as connection, connection:
        connection.executescript((release / "store.sql").read_text())
        vapid = Vapid()
        vapid.generate_keys()
        connection.execute("UPDATE server_keys SET value = ?", (vapid.private_pem().decode(),))
    facts = read((release / "facts.json").read_text(), release)
    views = [read(line, release) for line in (release / "views.jsonl").read_text().splitlines()]
    with Local(tmp_path, monkeypatch, now=facts["now"]) as local:
        yield local, [local.player(token=token) for token in facts["tokens"]], views, facts


def as_far_as(new, old):
    """The new answer without the fields that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {field: as_far_as(value, old[field]) for field, value in new.items() if field in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, new, old))
    return new


def test_the_first_release_is_kept():
    assert RELEASES[0].name == "format-1"


@every_release
def test_an_old_stores_tables_and_rooms_get_owners_who_are_no_guests(opened):
    database = opened[0].database
    phones = {player["id"] for player in admin.players(database, None, 999) if not player["guest_of"]}
    owned = [*admin.tables(database, None, 999), *admin.rooms(database, None, 999)]
    assert owned
    assert [each for each in owned if each["owner_id"] not in phones] == []


@every_release
def test_an_old_store_shows_the_same_views_and_records(opened, release):
    local, (ala, _), views, facts = opened
    for view in views:
        assert as_far_as(ala.look(view), view) == view
        assert as_far_as(ala.look(view, at=view["version"]), view) == view, "folded afresh from the log"
        if view["status"] == "finished":
            record = read((release / f"{view['game']}.record.json").read_text(), release)
            assert as_far_as(expect(ala.get(f"/tables/{view['id']}/record")), record) == record
    for path, answer in facts.get("answers", {}).items():
        assert as_far_as(expect(ala.get(path)), answer) == answer
    assert list(upkeep.faults(local.database)) == []
    assert expect(local.player().post("/transfers", {"code": facts["recovery_code"]}), 201)["name"] == "Ala"


@every_release
def test_the_games_in_an_old_store_can_be_finished(opened):
    local, players, views, _ = opened
    ala = players[0]
    for table in (view for view in views if view["status"] != "abandoned"):
        if table["status"] == "lobby":
            ala.start(table)
        while (table := ala.look(table))["status"] != "finished":
            local.advance(900)
            for player in players:
                if (view := player.look(table))["legal_moves"]:
                    move = view["legal_moves"][0]
                    player.move(view, right_grab(view["state"]) if move["type"] == "grab" else move)
        assert verify(expect(ala.get(f"/tables/{table['id']}/record"))).result == table["result"]


@every_release
def test_old_records_verify(release):
    records = [read_record(path.read_bytes()) for path in release.glob("*.record.json")]
    assert sorted(verify(record).game for record in records) == ["horses", "kraby", "victory"]


def test_an_old_block_keeps_its_messages_unseen_and_an_old_nudge_still_counts(tmp_path, monkeypatch):
    release = Path(__file__).parent / "format-2"
    facts = json.loads((release / "facts.json").read_text())
    with closing(sqlite3.connect(tmp_path / "tableside.db")) as connection, connection:
        connection.executescript((release / "store.sql").read_text())
        [(table_id, writer)] = connection.execute("SELECT table_id, player_id FROM messages")
        connection.execute("INSERT INTO blocks SELECT id, ? FROM players WHERE id != ?", (writer, writer))
        connection.execute("INSERT INTO nudges VALUES (?, '7', ?)", (table_id, facts["now"] + HOUR))
    with Local(tmp_path, monkeypatch, now=facts["now"]) as local:
        heard = {}
        for player in (local.player(token=token) for token in facts["tokens"]):
            expect(player.delete(f"/me/blocks/{writer}"), 204)
            is_writer = expect(player.get("/me"))["id"] == writer
            heard[is_writer] = len(expect(player.get(f"/tables/{table_id}/messages"))["messages"])
        assert heard == {True: 1, False: 0}
        with local.database.read() as session:
            kept = nudges.of_turn(session, table_id, "7")
        assert {nudge.at + PAUSE for nudge in kept} == {facts["now"] + HOUR}
