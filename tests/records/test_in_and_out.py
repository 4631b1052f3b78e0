import copy
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tableside.core.clock import DAY
from tableside.core.moments import timestamp
from tableside.operating import upkeep
from tableside.records import exporting, importing
from tests.support import command, expect, refused

pytestmark = pytest.mark.slow


@pytest.fixture
def ala(local, monkeypatch):
    """While her import waits, a worker runs."""
    await_table = importing.await_table
    monkeypatch.setattr(importing, "await_table", lambda *args: local.advance() or await_table(*args))
    return local.player("Ala")


def short_game(local, player, game="victory"):
    bo = local.player("Bo")
    local.advance(DAY)
    table = player.start(player.host(game, guests=[bo], bots=["easy"]), handicaps_ms=None)
    expect(player.move(table, table["legal_moves"][0]))
    for each in (bo, player):
        expect(each.post(f"/tables/{table['id']}/resign"))
    return expect(player.get(f"/tables/{table['id']}/record")) | {"table_id": table["id"]}


def exported(player, **filters):
    answer = player.get("/me/records", **filters)
    assert answer.headers["Content-Type"] == "application/x-ndjson"
    return [json.loads(line) for line in answer.content.splitlines()]


def upload(player, saved, **options):
    return player.request("POST", "/records", data=saved, **options)


def test_the_export_has_each_finished_game_once_and_takes_filters(local, ala, monkeypatch):
    monkeypatch.setattr(exporting, "A_PAGE", 2)
    records = [short_game(local, ala, game) for game in ("victory", "kraby", "victory")]
    expect(ala.post(f"/tables/{ala.host('kraby')['id']}/close"))
    ala.host("horses")
    assert exported(ala) == exported(ala, game="", since="") == records
    assert exported(ala, game="victory") == records[::2]
    for since in (timestamp(local.now - DAY), timestamp(local.now - DAY)[:10]):
        assert exported(ala, since=since) == records[1:]
    refused(ala.get("/me/records", since="yesterday"), 422, "invalid_request")


def test_the_export_goes_on_past_a_damaged_table(local, ala):
    damaged, whole = short_game(local, ala), short_game(local, ala)
    with closing(sqlite3.connect(local.database.path)) as store, store:
        store.execute("UPDATE tables SET version = 9999 WHERE id = ?", [damaged["table_id"]])
    assert exported(ala) == [whole]


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\r"), ("utf-8-sig", "\n"), ("utf-16", "\r\n")])
def test_verify_takes_many_files_and_the_exports_lines_and_names_the_bad_one(
    local, ala, tmp_path, encoding, end
):
    good = short_game(local, ala)
    lines = map(json.dumps, (good, {**good, "seed": "00"}, good))
    (tmp_path / "all.jsonl").write_text(end.join(lines) + end, encoding)
    (tmp_path / "one.json").write_text(json.dumps(good, indent=2))
    verdict = command("verify", tmp_path / "all.jsonl", tmp_path / "one.json")
    assert (verdict.returncode, verdict.stdout.count("The record holds")) == (1, 3)
    assert "all.jsonl, line 2: The record does not hold: event 1" in verdict.stderr
    assert "Records checked: 4. Faults: 1." in verdict.stdout


def test_an_import_can_be_replayed_and_reviewed_and_counts_for_nobody(local, ala):
    record = short_game(local, ala)
    before = [expect(ala.get(path)) for path in ("/me/tables", "/me/rivals", "/me/figures")]
    hostile = copy.deepcopy(record)
    hostile["events"][1] |= {"player": ala.id, "junk": "<b>"}
    hostile["seats"][1]["name"] = "\u200b"
    table = expect(upload(ala, json.dumps(hostile).encode("utf-16"), key="once"), 201)
    assert expect(upload(ala, json.dumps(hostile).encode("utf-16"), key="once"), 201) == table
    refused(upload(ala, json.dumps(record), key="once"), 422, "idempotency_mismatch")
    refused(ala.post("/me/transfers", key="once"), 422, "idempotency_mismatch")
    expect(ala.post("/me/transfers", key="other"), 201)
    refused(upload(ala, json.dumps(record), key="other"), 422, "idempotency_mismatch")

    path = f"/tables/{table['id']}"
    assert (table["you"], table["code"], [seat["name"] for seat in table["seats"]]) == (
        None,
        None,
        ["Ala", "Player", "Gizmo"],
    )
    assert expect(ala.get(f"{path}/record"))["events"] == record["events"]
    assert ala.look(table, at=len(record["events"]) - 4)["status"] == "playing"
    expect(ala.get(f"{path}/review"), 202)
    local.advance()
    assert len(expect(ala.get(f"{path}/review"))["decisions"]) == 1
    refused(ala.post(f"{path}/rematch"), 403, "not_seated")
    refused(ala.post(f"{path}/messages", {"text": "Hi"}), 403, "not_seated")
    assert [each["id"] for each in expect(ala.get("/me/imports"))["tables"]] == [table["id"]]
    assert expect(local.player("Cy").get("/me/imports")) == {"tables": []}
    upkeep.rebuild(local.database)
    assert [expect(ala.get(path)) for path in ("/me/tables", "/me/rivals", "/me/figures")] == before
    assert list(upkeep.faults(local.database)) == []
    expect(ala.delete("/me"), 204)
    refused(local.player().get(path), 404, "unknown_table")


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda events: events[6].update(card="red-12"), "event 7"),
        (lambda events: events[0]["options"].update(bot_think_ms=10**9), "options that no table takes"),
        (lambda events: events[0]["options"].pop("pace"), "options that no table takes"),
        (lambda events: events[3].update(bot="godlike"), "no level of bot"),
        (lambda events: events[3].update(bot_number=-1), "number that no bot takes"),
        (lambda events: events[3].update(bot_number=2**60), "number that no bot takes"),
        (lambda events: events[1].update(seat="0"), "event 2"),
        (lambda events: [event.update(at="9999-12-31T00:00:00Z") for event in events], "event 1"),
    ],
)
def test_a_bad_record_is_refused_with_its_first_bad_event(local, ala, change, complaint):
    record = short_game(local, ala)
    change(record["events"])
    assert complaint in refused(upload(ala, json.dumps(record)), 422, "bad_record")["detail"]


def test_a_record_whose_nulls_were_left_out_of_the_games_events_is_imported_whole(local, ala):
    table = ala.start(ala.host("horses", guests=[local.player("Bo")]))
    expect(ala.move(table, {"type": "roll"}))
    local.advance(DAY)
    expect(ala.post(f"/tables/{table['id']}/resign"))
    record = expect(ala.get(f"/tables/{table['id']}/record"))
    saved = json.dumps(record).replace('"winner": null, ', "")
    assert saved != json.dumps(record)
    assert (
        expect(ala.get(f"/tables/{expect(upload(ala, saved), 201)['id']}/record"))["events"]
        == record["events"]
    )


def test_imports_are_limited_in_size_and_the_oldest_makes_way(local, ala, monkeypatch):
    refused(upload(ala, b" " * (importing.MOST_BYTES + 1)), 413, "too_large")
    monkeypatch.setattr(importing, "MOST_KEPT", 2)
    saved = json.dumps(short_game(local, ala))
    tables = [local.advance(1) or expect(upload(ala, saved), 201) for _ in range(3)]
    refused(upload(ala, "{}"), 422, "bad_record")
    assert [ala.get(f"/tables/{table['id']}").status_code for table in tables] == [404, 200, 200]


def test_no_mangled_record_fails_the_server_or_makes_a_table_that_cannot_be_read(local, ala, monkeypatch):
    monkeypatch.setattr(local.runtime.limits, "spend", lambda *_: None)
    true, rng = short_game(local, ala), Random(0)
    values = [None, True, -1, 2**70, 1.5, "", "\ud800", "\0", [], {}, [[]], {"type": []}]
    statuses = set()
    for _ in range(120):
        record = copy.deepcopy(true)
        holder = rng.choice([record, *record["events"], *record["seats"], record["events"][0]["options"]])
        holder[rng.choice([*holder])] = rng.choice(values)
        answer = upload(ala, json.dumps(record))
        statuses.add(answer.status_code)
        if answer.ok:
            assert len(ala.events(answer.json())) == len(true["events"])
    assert statuses == {201, 422}
