import json
from random import Random

import pytest

from tableside.core.clock import DAY, MINUTE
from tableside.tables.sources import my_tables
from tests.feeds.following import STREAM, Asking, Stream, first_move
from tests.support import expect
from tests.support.games import SHORT_TRACK


def test_it_begins_with_my_open_tables_and_follows_each_until_it_closes(local):
    ala, bo = local.players("Ala", "Bo")
    ala.start(ala.host("victory", guests=[bo], track=SHORT_TRACK, turn_seconds=1))
    local.advance(MINUTE // 2)
    bo.host("horses")
    table = ala.host("victory", guests=[bo], track=SHORT_TRACK, turn_seconds=1)
    feed = Asking(ala, "/me/feed")

    assert feed.news() == [{"type": "table", "table": table}]
    assert feed.news(wait=0.01) == []
    expect(bo.request("PATCH", "/me", {"name": "Bosse"}))
    assert [item["table"]["seats"][1]["name"] for item in feed.news()] == ["Bosse"]
    ala.start(table)
    local.advance(DAY)
    assert [item["table"]["status"] for item in feed.news()] == ["finished"]
    assert feed.news() == []


def test_a_stream_has_new_tables_moves_removals_and_my_guests_tables(server, ala, bo):
    guest = bo.on_another_connection()
    guest.token = expect(bo.post("/me/guests", {"name": "Gus"}), 201)["token"]
    with Stream(bo, "/me/feed") as stream:
        table = ala.start(ala.host("victory", guests=[bo]))
        moved = first_move(ala, table)
        assert stream.next(where=lambda i: i["table"]["version"] == moved["version"])["table"] == bo.look(
            table
        )

        lobby = ala.host("kraby", guests=[guest])
        assert stream.next()["table"] == bo.look(lobby)
        expect(ala.delete(f"/tables/{lobby['id']}/seats/1"))
        assert stream.next("removed") == {"type": "removed", "table_id": lobby["id"]}


@pytest.mark.parametrize("buckets", [2, my_tables.BUCKETS])
def test_a_reader_who_breaks_off_anywhere_still_learns_how_every_table_stands(local, monkeypatch, buckets):
    monkeypatch.setattr(my_tables, "BUCKETS", buckets)
    rng, (ala, bo) = Random(buckets), local.players("Ala", "Bo")
    lobbies, known = [], {}
    cursor = expect(bo.get("/me/feed"))["cursor"]

    def read(most):
        nonlocal cursor
        events = bo.get("/me/feed", STREAM, cursor=cursor).text.split("\n\n")[1:-1]
        for event in events[:most]:
            cursor, data = (line.partition(": ")[2] for line in event.split("\n"))
            item = json.loads(data)
            if item["type"] == "removed" or item["table"]["status"] == "abandoned":
                known.pop(item.get("table_id") or item["table"]["id"], None)
            else:
                known[item["table"]["id"]] = item["table"]["version"]
        return len(events)

    for _ in range(60):
        local.advance(rng.choice([0, 0, 1, 2 * MINUTE]))
        step = rng.choice(["join", "join", "change", "remove", "close"]) if lobbies else "join"
        if step == "join":
            lobbies.append(f"/tables/{ala.host('horses', guests=[bo])['id']}")
        elif step == "change":
            expect(ala.request("PATCH", f"{rng.choice(lobbies)}/plan", {"first_seat": rng.randrange(2)}))
        else:
            lobby = lobbies.pop(rng.randrange(len(lobbies)))
            for player, seat in [(ala, 1)] if step == "remove" else [(ala, 0), (bo, 0)]:
                assert player.delete(f"{lobby}/seats/{seat}").ok
        read(most=rng.choice([0, 0, 1, 2]))

    read(most=None)
    listed = expect(bo.get("/me/tables"))["tables"]
    assert known == {table["id"]: table["version"] for table in listed if table["status"] == "lobby"}
    assert read(most=None) == 0


def test_a_stream_is_woken_by_a_nudge_its_answer_and_a_declined_challenge(server, ala, bo):
    table = ala.start(ala.host("victory", guests=[bo], pace="async"))
    with Stream(ala, "/me/feed") as stream:
        stream.next()
        expect(bo.post(f"/tables/{table['id']}/nudge"), 204)
        assert [nudge["from"]["id"] for nudge in stream.next("nudges")["nudges"]] == [bo.id]
        first_move(ala, table)
        assert stream.next("nudges")["nudges"] == []

        expect(bo.request("PATCH", "/me", {"program": {"games": ["kraby"], "listed": True}}))
        sent = expect(ala.post(f"/tables/{ala.host('kraby')['id']}/invitations", {"player": bo.id}), 201)
        assert stream.next("sent")["invitations"] == [sent]
        expect(bo.delete(f"/me/invitations/{sent['id']}"), 204)
        assert stream.next("sent")["invitations"] == [{**sent, "declined": True}]
