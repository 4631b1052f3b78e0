from concurrent.futures import ThreadPoolExecutor

import pytest

from tableside.core.clock import MINUTE
from tableside.tables import overview, views
from tests.feeds.following import parked_count
from tests.support import expect, refused, wait_until
from tests.support.games import SHORT_TRACK


def parked(server, ask):
    """Starts a long poll, and returns its future once the server holds it."""
    future = ThreadPoolExecutor(1).submit(ask)
    wait_until(lambda: parked_count(server) or future.done(), "the poll to be parked")
    assert not future.done()
    return future


def test_a_poll_is_answered_by_the_next_change(server, ala, bo):
    table = ala.start(ala.host("victory", guests=[bo]))
    poll = parked(server, lambda: bo.get(f"/tables/{table['id']}", after=table["version"], wait=1000))
    expect(ala.move(table, table["legal_moves"][0]))
    assert expect(poll.result()) == bo.look(table)


@pytest.mark.parametrize("wait", [{}, {"wait": 0}, {"wait": 0.2}])
def test_a_poll_without_news_is_204(ala, wait):
    table = ala.host("kraby")
    expect(ala.get(f"/tables/{table['id']}", after=table["version"], **wait), 204)
    assert ala.look(table, after=table["version"] - 1, **wait) == table


def test_an_etag_belongs_to_one_viewer_and_one_state(ala, bo):
    path = f"/tables/{ala.host('kraby', guests=[bo])['id']}"
    first = ala.get(path)
    assert "private" in first.headers["Cache-Control"]
    known = {"If-None-Match": first.headers["ETag"]}
    expect(ala.get(path, known), 304)
    expect(bo.get(path, known), 200)
    expect(bo.request("PATCH", "/me", {"name": "Bosse"}))
    expect(ala.get(path, known), 200)


@pytest.mark.parametrize("game", ["kraby", "victory"])
def test_every_past_version_looks_as_it_did(local, game):
    ala, bo = local.players("Ala", "Bo")
    table = ala.host(game, guests=[bo], turn_seconds=60)
    seen = [table, ala.start(table)]
    for _ in range(20):
        local.advance(5)
        mover = (ala, bo)[seen[-1]["to_act"][0]]
        expect(mover.move(table, mover.look(table)["legal_moves"][-1]))
        seen.append(ala.look(table))
    local.advance(60 * MINUTE)
    assert [ala.look(table, at=view["version"]) for view in seen] == seen
    assert ala.look(table)["status"] == "finished"
    last = ala.look(table)["version"]
    assert all(ala.look(table, at=version)["version"] == version for version in (*range(1, 40), last))
    for version in (0, -1, last + 1, 10**30):
        refused(ala.get(f"/tables/{table['id']}", at=version), 404, "unknown_version")


def test_events_come_in_pages_without_gaps(local, monkeypatch):
    monkeypatch.setattr(views, "EVENTS_A_PAGE", 7)
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", sit=False, bots=["easy", "easy"], track=SHORT_TRACK))
    local.advance(MINUTE)
    assert expect(ala.get(f"/tables/{table['id']}/events"))["more"]
    assert [event["version"] for event in ala.events(table)] == list(range(1, ala.look(table)["version"] + 1))
    assert ala.events(table, after=10**30) == []


class TestMyTables:
    def test_tables_that_wait_for_me_come_first_and_pages_miss_none(self, local, monkeypatch):
        monkeypatch.setattr(overview, "TABLES_A_PAGE", 2)
        ala, bo = local.players("Ala", "Bo")
        made = {}
        for name, first_seat in (("old turn", 0), ("new turn", 0), ("bo's turn", 1), ("lobby", None)):
            local.advance(1)
            made[name] = ala.host("kraby", guests=[bo], pace="async")
            if first_seat is not None:
                ala.start(made[name], first_seat)
        made["finished"] = ala.start(ala.host("victory", guests=[bo], track=SHORT_TRACK, turn_seconds=1))
        local.advance(MINUTE)

        pages = [expect(ala.get("/me/tables"))]
        while pages[-1]["next"]:
            pages.append(expect(ala.get("/me/tables", cursor=pages[-1]["next"])))

        listed = [table for page in pages for table in page["tables"]]
        order = ["old turn", "new turn", "lobby", "bo's turn", "finished"]
        assert [table["id"] for table in listed] == [made[name]["id"] for name in order]
        assert [table["your_turn"] for table in listed] == [True, True, False, False, False]
        assert listed[0]["deadline"] == ala.look(listed[0])["deadline"] is not None
        # Stand-ins made all the moves, so it counts for neither.
        assert listed[-1]["won"] is False
        for player in (ala, bo):
            assert expect(player.get("/me/tables"))["wins"] == []
        refused(ala.get("/me/tables", cursor="nonsense"), 422, "invalid_request")

    def test_the_list_waits_for_my_turn(self, server, ala, bo):
        table = ala.start(ala.host("victory", guests=[bo], pace="async"))
        known = {"If-None-Match": bo.get("/me/tables").headers["ETag"]}
        expect(bo.get("/me/tables", known, wait=0.1), 304)
        poll = parked(server, lambda: bo.get("/me/tables", known, wait=30))
        expect(ala.move(table, table["legal_moves"][0]))
        assert [table["your_turn"] for table in expect(poll.result())["tables"]] == [True]

    def test_the_list_notices_a_table_made_on_another_device(self, server, ala):
        known = {"If-None-Match": ala.get("/me/tables").headers["ETag"]}
        poll = parked(server, lambda: ala.get("/me/tables", known, wait=30))
        table = ala.on_another_connection().host("horses")
        assert [listed["id"] for listed in expect(poll.result())["tables"]] == [table["id"]]
