import json

import pytest

from tableside.feeds.feed import Feed, Reader
from tableside.identity import tokens
from tableside.network import Address
from tableside.rooms import membership, views
from tableside.rooms.sources.rooms import MyRoomsSource
from tableside.store.transaction import transaction
from tests.feeds.following import Asking, Stream
from tests.rooms.club import Club, patch, resign
from tests.support import Player, expect, refused
from tests.support.local import URL


@pytest.fixture
def club(local):
    return Club(local.players("Ala", "Bo", "Cy", "Di", "Ed"))


def key_of(club):
    return expect(club.host.post(f"{club.path}/watch-key"), 201)["key"]


def test_sixteen_tables_are_followed_on_one_connection(server):
    club = Club([Player(server.url, "Ala")])
    for _ in range(63):
        expect(club.host.post(f"{club.path}/members", {"bot": "easy"}), 201)
    dealt = {table["id"] for table in club.deal("kraby", bot_delay_ms=86_400_000)}

    with Stream(Player(server.url), f"{club.path}/feed", tables=True) as stream:
        club.start()
        versions = {table_id: [] for table_id in dealt}
        playing = set()
        while playing != dealt:
            item = stream.next("table")
            versions[item["table"]["id"]] += [event["version"] for event in item["events"]]
            playing |= {item["table"]["id"]} if item["table"]["status"] == "playing" else set()

    assert len(dealt) == 16
    assert all(seen == list(range(1, len(seen) + 1)) for seen in versions.values())


def test_each_table_is_cut_for_the_reader(club):
    club.deal("kraby")
    club.start()
    items = Asking(club.host, f"{club.path}/feed", tables=True).news("table")

    hands = {item["table"]["you"] is not None: item["table"]["state"]["hand"] for item in items}
    assert (len(hands[True]), hands[False]) == (6, None)
    for item in items:
        assert item["events"] == club.host.events(item["table"])


def test_a_reader_hears_how_the_last_round_ended_before_the_next(local):
    club = Club(local.players("Ala", "Bo"))
    [first] = club.open_series(games=["kraby", "victory"], options={"pace": "async"})["round"]["tables"]
    feed = Asking(local.player(), f"{club.path}/feed", tables=True)
    feed.news()

    resign(club.host, first)
    local.advance()

    told = [(item["table"]["game"], item["table"]["status"]) for item in feed.news("table")]
    assert told == [("kraby", "finished"), ("victory", "playing")]
    assert feed.news() == []


def test_a_watch_key_shows_a_closed_room_with_no_secret_and_no_way_in(local, club):
    dealt = club.deal("victory")
    lobby, room = club.host.look(dealt[0]), club.look()
    expect(patch(club.host, club.path, open=False))
    feed = Asking(local.player(token=club.host.token), f"/watch/{key_of(club).lower()}/feed")

    told = feed.news()
    club.start()
    told += feed.news()

    text = json.dumps([told, feed.query])
    assert [
        secret for secret in (room["id"], room["code"], lobby["id"], lobby["code"]) if secret in text
    ] == []
    shown, table = told[-2]["room"], told[-1]["table"]
    assert [each["id"] for each in shown["series"]["round"]["tables"]] == [table["id"]]
    assert (table["state"]["hand"], table["legal_moves"], shown["you_may"]) == (None, [], [])
    assert [event["hands"] for event in told[-1]["events"] if "hands" in event] == [[None] * 5]


def test_only_a_host_makes_a_watch_key_and_a_new_one_voids_the_last(local, club):
    member = next(person for person in club.people.values() if person is not club.host)
    refused(member.post(f"{club.path}/watch-key"), 403, "not_host")
    old, new = key_of(club), key_of(club)
    refused(local.player().get(f"/watch/{old}/feed"), 404, "unknown_code")
    expect(local.player().get(f"/watch/{new}/feed"))


def test_a_stream_ends_when_its_key_is_voided(server):
    club = Club([Player(server.url, "Ala"), Player(server.url, "Bo")])
    with Stream(Player(server.url), f"/watch/{key_of(club)}/feed") as stream:
        stream.next("room")
        key_of(club)
        club.deal()
        assert list(stream) == []


def test_a_change_is_built_once_for_all_who_see_the_same_and_for_no_other_room(local, club, monkeypatch):
    people, built = list(club.people.values()), []
    Club(people)
    with local.database.topics.watch("any:topic") as listening:
        assert listening.wait(10)  # A process that begins to listen wakes everything once.
    feeds = [opened(local, person) for person in people]
    seen_from = views.seen_from
    monkeypatch.setattr(views, "seen_from", lambda *args: built.append(args[1:3]) or seen_from(*args))

    with transaction(local.database, local.now) as tx:
        membership.change(tx, club.id, {"name": "Fridays"})

    assert [[json.loads(item)["room"]["name"] for item in feed.news()] for feed in feeds] == [["Fridays"]] * 5
    assert [(room.id, standpoint.is_host) for room, standpoint in built] == [
        (club.id, True),
        (club.id, False),
    ]


def opened(local, person):
    with local.database.read() as session:
        reader = Reader(tokens.recognise(session, person.token), person.token, Address(URL), {})
    feed = Feed(local.runtime.feeds, [MyRoomsSource], person.id, reader, None).__enter__()
    assert len(list(feed.news())) == 2
    return feed
