"""A backup is put in place of a store that readers were following."""

import shutil

import pytest

from tableside.client import Client
from tableside.feeds.feed import Feed, Reader
from tableside.tables.sources.table import TableSource
from tests.clients.reference import faults
from tests.feeds.following import STREAM, Asking, feed_of
from tests.rooms.club import Club
from tests.support import expect, wait_until
from tests.support.local import URL, Local, _Adapter


class Site:
    """A `Local` that can be stopped and restored, while its players keep their connections."""

    def __init__(self, folder, monkeypatch):
        self._folder, self._monkeypatch = folder, monkeypatch
        self.local = Local(folder / "data", monkeypatch)
        self._players = []

    def player(self, name=None):
        self._players.append(self.local.player(name))
        return self._players[-1]

    def back_up(self):
        self.local.database.copy_to(self._folder / "backup.db")

    def restart(self, *, restored):
        self.local.database.close()
        data = self.local.data_dir
        if restored:
            # In a new folder, as the stopped one's threads may still have the old file open.
            (data := self._folder / "restored").mkdir()
            shutil.copy(self._folder / "backup.db", data / "tableside.db")
        self.local = Local(data, self._monkeypatch, self.local.now + 1)
        for player in self._players:
            player.http.mount(URL, _Adapter(self.local._app, "127.0.0.1"))


@pytest.fixture
def site(tmp_path, monkeypatch):
    running = Site(tmp_path, monkeypatch)
    yield running
    running.local.database.close()


def play(players, table, turns, choice=0):
    for _ in range(turns):
        player = players[players[0].look(table)["to_act"][0]]
        expect(player.move(table, {**player.look(table)["legal_moves"][choice], "end_turn": True}))


def kraby(site):
    ala, bo = site.player("Ala"), site.player("Bo")
    return ala, bo, ala.start(ala.host("kraby", guests=[bo]))


@pytest.mark.parametrize("turns_since", [0, 2, 4], ids=["behind", "level", "past"])
def test_every_feed_begins_again_however_far_the_store_has_moved_on(site, turns_since):
    ala, bo, table = kraby(site)
    club = Club([ala, bo])
    site.back_up()
    play([ala, bo], table, 2)
    paths = feed_of(table), "/me/feed", f"{club.path}/feed"
    feeds = [Asking(ala, path) for path in paths]
    for feed in feeds:
        feed.news()

    site.restart(restored=True)
    play([ala, bo], table, turns_since, choice=-1)

    for path, feed in zip(paths, feeds, strict=True):
        streamed = ala.get(path, STREAM, cursor=feed.query["cursor"]).text
        assert streamed.count('"reset":true') == 1
        first, *rest = feed.news()
        assert first.pop("reset") is True
        assert [first, *rest] == Asking(ala, path).news()
        assert feed.news() == []


def test_a_player_who_has_nothing_left_is_told_too(site):
    ala = site.player("Ala")
    site.back_up()
    ala.host("kraby")
    cursor = expect(ala.get("/me/feed"))["cursor"]
    site.restart(restored=True)

    news = expect(ala.get("/me/feed", cursor=cursor))

    assert (news["items"], faults("News", news)) == ([{"type": "reset", "reset": True}], [])
    assert expect(ala.get("/me/feed", cursor=news["cursor"]))["items"] == []


@pytest.mark.parametrize("restored", [False, True])
def test_a_reader_who_knows_nothing_that_was_lost_goes_on(site, restored):
    ala, bo, table = kraby(site)
    feed = Asking(ala, feed_of(table))
    feed.news()
    site.back_up()
    play([ala, bo], table, 1)

    site.restart(restored=restored)
    play([ala, bo], table, 1)

    events = ala.events(table, table["version"])
    assert feed.news("table") == [{"type": "table", "table": ala.look(table), "events": events}]


def test_a_version_that_the_table_has_not_reached_is_answered_at_once(site):
    ala, _, table = kraby(site)
    ahead = table["version"] + 1

    assert ala.look(table, after=ahead, wait=30) == table
    feed = Asking(ala, feed_of(table), after=ahead)
    assert feed.news("table") == [
        {"type": "table", "table": table, "events": ala.events(table), "reset": True}
    ]
    assert feed.news() == []


@pytest.mark.parametrize("turns_since", [0, 2, 4], ids=["behind", "level", "past"])
def test_the_client_takes_the_servers_truth(site, turns_since):
    ala, bo, table = kraby(site)
    site.back_up()
    play([ala, bo], table, 2)
    client = Client(URL, ala.token, session=ala.http)
    watched, turns, events = (follow(table["id"]) for follow in (client.watch, client.turns, client.events))
    assert next(watched) == next(turns) == ala.look(table)
    assert [next(events) for _ in ala.events(table)] == ala.events(table)

    site.restart(restored=True)
    play([ala, bo], table, turns_since, choice=-1)

    assert next(watched) == next(turns) == ala.look(table)
    first, *rest = ala.events(table)
    assert [next(events) for _ in ala.events(table)] == [{**first, "reset": True}, *rest]


def test_the_client_is_offered_again_a_turn_whose_move_was_lost(site):
    ala, _, table = kraby(site)
    client = Client(URL, ala.token, session=ala.http)
    turns = client.turns(table["id"])
    move = next(turns)["legal_moves"][0]
    site.back_up()
    client.move(table["id"], {**move, "end_turn": True})

    site.restart(restored=True)

    assert next(turns) == table


def test_an_api_that_outlives_a_restore_of_postgresql_keeps_nothing_of_what_was_lost(
    postgres, tmp_path, monkeypatch
):
    url = postgres.fresh_database()
    name = url.rpartition("/")[2]

    def copy(source, target):
        postgres.execute(f"ALTER DATABASE {source} ALLOW_CONNECTIONS false")
        postgres.execute(
            "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s", [source]
        )
        postgres.execute(f"DROP DATABASE IF EXISTS {target} WITH (FORCE)")
        postgres.execute(f"CREATE DATABASE {target} TEMPLATE {source}")
        postgres.execute(f"ALTER DATABASE {source} ALLOW_CONNECTIONS true")

    with Local(tmp_path, monkeypatch, database_url=url) as local:
        ala, bo = local.players("Ala", "Bo")
        table = ala.start(ala.host("kraby", guests=[bo]))
        copy(name, f"{name}_backup")
        play([ala, bo], table, 6)
        lost = ala.look(table)
        assert ala.look(table, at=lost["version"])["state"] == lost["state"]
        reader = Reader(None, "", local.runtime.addresses.all[0], {"after": 0})
        with Feed(local.runtime.feeds, [TableSource], table["id"], reader, None) as stream:
            assert list(stream.news())
            assert stream.cursor
            gaps = wait_until(lambda: local.database.topics.gaps)

            copy(f"{name}_backup", name)
            wait_until(lambda: local.database.topics.gaps > gaps)
            play([ala, bo], table, 7, choice=-1)

            [item] = stream.news()
        assert b'"reset":true' in item
        now = ala.look(table)
        assert ala.look(table, at=now["version"])["state"] == now["state"]
