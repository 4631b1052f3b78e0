from random import Random

import pytest

from tableside.core.clock import MINUTE, SECOND
from tableside.feeds.feed import Feed, Reader
from tableside.identity import tokens
from tableside.tables import views
from tableside.tables.sources import cache as table_cache
from tableside.tables.sources.cache import TableCaches
from tableside.tables.sources.table import TABLE_FEED, TableSource
from tests.clients.reference import faults
from tests.feeds.following import STREAM, Asking, Stream, feed_of, first_move
from tests.store.test_topics import listening
from tests.support import expect, refused
from tests.support.games import SHORT_TRACK, play_to_the_end


def test_it_begins_with_things_as_they_stand_and_then_has_only_news(local):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo]))
    feed = Asking(ala, feed_of(table), after=2)

    assert feed.news() == [
        {"type": "table", "table": table, "events": ala.events(table, after=2)},
        {"type": "presence", "seats": [0]},
    ]
    assert feed.news(wait=0.01) == []
    moved = first_move(ala, table)
    assert feed.news() == [{"type": "table", "table": moved, "events": ala.events(table, table["version"])}]
    assert faults("News", expect(bo.get(feed_of(table), screen=True))) == []


@pytest.mark.parametrize(("after", "first"), [(-5, 1), (3, 4), (10**30, 1)])
def test_a_long_log_comes_whole(local, monkeypatch, after, first):
    monkeypatch.setattr(table_cache, "EVENTS_AT_A_TIME", 7)
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", sit=False, bots=["easy", "easy"], track=SHORT_TRACK))
    local.advance(MINUTE)
    [item] = Asking(local.player(), feed_of(table), after=after).news("table")
    assert item["events"] == ala.events(table, first - 1)


def test_a_new_name_or_picture_comes_at_the_same_version(server, ala, bo, spectator):
    table = ala.host("kraby", guests=[bo])
    with Stream(spectator, feed_of(table)) as stream:
        stream.next()
        for change in ({"name": "Bosse"}, {"avatar": "fox"}):
            expect(bo.request("PATCH", "/me", change))
            assert stream.next() == {"type": "table", "table": spectator.look(table), "events": []}


def test_a_stream_has_every_event_of_a_game_as_the_log_shows_it(server, ala, bo, spectator):
    table = ala.host("victory", guests=[bo], bots=["easy"], track=SHORT_TRACK)
    with Stream(bo, feed_of(table)) as bos, Stream(spectator, feed_of(table)) as spectators:
        play_to_the_end([ala, bo], ala.start(table))
        for viewer, stream in ((bo, bos), (spectator, spectators)):
            events, status = [], None
            while status != "finished":
                item = stream.next()
                events, status = events + item["events"], item["table"]["status"]
                assert events[-1]["version"] == item["table"]["version"]
            assert (item["table"], events) == (viewer.look(table), viewer.events(table))


def test_a_stream_pings_ends_with_its_wait_and_goes_on_from_its_last_id(server, ala, bo):
    table = ala.start(ala.host("victory", guests=[bo]))
    whole = ala.get(feed_of(table), STREAM, wait=3, ping=2)
    assert whole.headers["Content-Type"].startswith("text/event-stream")
    assert whole.text.count(": ping\n\n") == 2
    last_id = [line.removeprefix("id: ") for line in whole.text.splitlines() if line.startswith("id: ")][-1]

    moved = first_move(ala, table)
    with Stream(ala, feed_of(table), {"Last-Event-ID": last_id}) as stream:
        assert stream.next() == {
            "type": "table",
            "table": moved,
            "events": ala.events(table, table["version"]),
        }


@pytest.mark.parametrize("headers", [None, STREAM])
def test_refusals_are_problems_however_it_is_asked(local, headers):
    ala = local.player("Ala")
    path = feed_of(ala.host("kraby"))
    refused(ala.get("/tables/none/feed", headers), 404, "unknown_table")
    refused(local.player(token="old").get(path, headers), 401, "bad_token")
    refused(local.player().get("/me/feed", headers), 401, "token_required")
    for query in ({"ping": 1}, {"ping": 31}, {"wait": -1}, {"cursor": "?"}, {"cursor": "t~x"}):
        refused(ala.get(path, headers, **query), 422, "invalid_request")
    assert (len(local.runtime.feeds[TableCaches]), local.runtime.limits.parked.total()) == (0, 0)


def test_spectators_share_one_view(local, monkeypatch):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo]))
    listening(local.database)
    reader = Reader(None, "", local.runtime.addresses.all[0], {"after": 0})
    built, build = [], views.table_view
    monkeypatch.setattr(views, "table_view", lambda *args: built.append(args[1]) or build(*args))

    with (
        Feed(local.runtime.feeds, [TableSource], table["id"], reader, None) as one,
        Feed(local.runtime.feeds, [TableSource], table["id"], reader, None) as other,
    ):
        assert list(one.news()) == list(other.news())
        first_move(ala, table)
        built.clear()
        assert list(one.news()) == list(other.news()) != []
    assert built == [None]


def test_a_move_made_in_this_process_costs_an_open_feed_no_read(local, monkeypatch):
    ala, bo = local.players("Ala", "Bo")
    table = ala.start(ala.host("victory", guests=[bo]))
    listening(local.database)
    reader = Reader(None, "", local.runtime.addresses.all[0], {"after": 0, "screen": False})
    with Feed(local.runtime.feeds, local.database.features[TABLE_FEED], table["id"], reader, None) as feed:
        list(feed.news())
        first_move(ala, table)
        monkeypatch.setattr(local.database, "read", None)
        assert len(list(feed.news())) == 1


class TestAHostWhoIsAway:
    def test_the_feed_says_when_they_go_and_when_they_are_back(self, local):
        ala, bo = local.players("Ala", "Bo")
        feed = Asking(bo, feed_of(table := ala.host("kraby", guests=[bo])))
        feed.news()

        local.advance(3 * MINUTE)
        assert [item["table"]["you_host"] for item in feed.news("table")] == [True]
        ala.look(table)
        assert [item["table"]["host_away"] for item in feed.news("table")] == [False]

    def test_an_open_feed_wakes_by_itself_at_that_moment(self, local):
        table = local.player("Ala").host("kraby")
        reader = Reader(None, "", local.runtime.addresses.all[0], {"after": 0})
        with Feed(local.runtime.feeds, [TableSource], table["id"], reader, None) as feed:
            assert b'"host_away":false' in next(feed.news())
            local.advance(3 * MINUTE)
            assert b'"host_away":true' in next(feed.news())

    @pytest.mark.parametrize("seed", range(3))
    def test_they_are_away_three_minutes_after_their_last_request_exactly(self, local, seed):
        rng, (ala, bo) = Random(seed), local.players("Ala", "Bo")
        table = ala.host("kraby", guests=[bo])
        for _ in range(5):
            local.advance(rng.randrange(3 * MINUTE))
            assert not bo.look(table)["host_away"]
            ala.look(table)
        local.advance(3 * MINUTE - SECOND)
        assert not bo.look(table)["host_away"]
        local.advance(SECOND)
        assert bo.look(table)["host_away"]

    def test_an_open_feed_keeps_them_there(self, local):
        ala, bo = local.players("Ala", "Bo")
        table = ala.host("kraby", guests=[bo])
        with local.database.read() as session:
            player = tokens.recognise(session, ala.token)
        reader = Reader(player, ala.token, local.runtime.addresses.all[0], {"after": 0})
        with Feed(local.runtime.feeds, [TableSource], table["id"], reader, None):
            local.advance(10 * MINUTE)
            assert not bo.look(table)["host_away"]
