"""Two API processes on one store."""

import signal
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.feeds.following import Asking, Stream, api_with, feed_of, first_move
from tests.support import Player, api_alone, expect

IMPATIENT = """
from tableside.tables.sources import visitors
visitors.LINGER_SECONDS, visitors.RENEW_SECONDS, visitors.LEASE = 0.2, 0.2, 3000
"""


@pytest.fixture(params=["sqlite", "postgres"])
def pair(request, tmp_path):
    data, env = tmp_path / "data", {}
    if request.param == "postgres":
        env["TABLESIDE_DATABASE_URL"] = request.getfixturevalue("postgres").fresh_database()
    with ExitStack() as stack:
        here, there = (
            stack.enter_context(api_alone(data, env, command=api_with(IMPATIENT))) for _ in range(2)
        )
        yield SimpleNamespace(here=here, there=there)


def test_feeds_across_processes(pair):
    """One test, as starting the pair takes longer than all of its steps, and the last kills one of them."""

    def players():
        return Player(pair.here.url, "Ala"), Player(pair.there.url, "Bo")

    a_move_reaches_the_other_process_and_a_cursor_is_good_on_both(pair, *players())
    a_seat_handed_over_in_mid_stream_takes_its_secrets_along(pair, *players())
    for path in ("/me/other-devices", "/me"):
        a_feed_ends_when_its_device_is_signed_out(pair, *players(), path)
    presence_crosses_processes_and_outlives_none(pair, *players())


def a_move_reaches_the_other_process_and_a_cursor_is_good_on_both(pair, ala, bo):
    table = ala.start(ala.host("victory", guests=[bo]))
    with Stream(bo, feed_of(table)) as at_table, Stream(bo, "/me/feed") as at_home:
        assert at_table.next()["table"] == at_home.next()["table"] == bo.look(table)
        first_move(ala, table)
        assert at_table.next()["table"] == at_home.next()["table"] == bo.look(table)

    elsewhere = bo.on_another_connection(pair.here.url)
    assert Asking(elsewhere, feed_of(table), cursor=at_table.cursor).news("table") == []
    assert Asking(elsewhere, "/me/feed", cursor=at_home.cursor).news() == []


def a_seat_handed_over_in_mid_stream_takes_its_secrets_along(pair, ala, bo):
    cy = Player(pair.there.url, "Cy")
    table = ala.start(ala.host("victory", guests=[bo]))
    with Stream(ala, feed_of(table)) as giver, Stream(cy, feed_of(table)) as taker:
        before = giver.next()["table"], taker.next()["table"]
        ala.hand_over(f"/tables/{table['id']}/seats/0", cy)
        after = giver.next()["table"], taker.next()["table"]

    assert [view["you"] for view in (*before, *after)] == [0, None, None, 0]
    assert (after[0]["state"], after[1]["state"]) == (before[1]["state"], before[0]["state"])
    assert after[0]["state"] != after[1]["state"]


def a_feed_ends_when_its_device_is_signed_out(pair, ala, bo, path):
    guest = Player(pair.here.url, token=expect(ala.post("/me/guests", {"name": "Gus"}), 201)["token"])
    table = ala.start(ala.host("victory", guests=[bo, guest]))
    code = expect(ala.post("/me/recovery-code"), 201)["code"]
    new_phone = Player(pair.there.url)
    new_phone.token = new_phone.post("/transfers", {"code": code}).json()["token"]
    readers = [(ala, feed_of(table)), (ala, "/me/feed"), (guest, feed_of(table))]

    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(*reader, wait=300, ping=30)) for reader in readers]
        for stream in streams:
            stream.next()
        expect(new_phone.delete(path), 204)
        assert [item for stream in streams for item in stream if item["type"] == "table"] == []


def presence_crosses_processes_and_outlives_none(pair, ala, bo):
    table = ala.host("kraby", guests=[bo])
    with Stream(ala, feed_of(table)) as watching:
        watching.until_present(0)
        with Stream(bo, feed_of(table)) as arriving:
            watching.until_present(0, 1)
            arriving.until_present(0, 1)
        watching.until_present(0)

        with Stream(bo, feed_of(table), screen=True):
            watching.next(
                "presence", lambda item: item == {"type": "presence", "seats": [0, 1], "screen": True}
            )
            pair.there.stop(signal.SIGKILL)
            watching.until_present(0)
