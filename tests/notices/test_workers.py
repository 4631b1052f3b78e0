"""Notices through the real server, its sweep and its workers."""

import pytest

from tableside_workers.queues import NOTICES, QUEUES
from tests.notices.receiver import Browser, Hook, Receiver
from tests.notices.turns import begin
from tests.support import Player, Server, wait_until
from tests.support.games import play_to_the_end


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {"TABLESIDE_ALLOW_PRIVATE_WEBHOOKS": "on", "TABLESIDE_LOG_LEVEL": "info"}
    with Server(tmp_path_factory.mktemp("notices") / "data", env) as running:
        yield running


def test_a_hanging_receiver_holds_up_neither_the_game_nor_other_notices(server, receiver):
    ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
    with Receiver() as hanging:
        hanging.behave = lambda stream: hanging.closing.wait(120)
        stuck = [Hook(hanging, bo) for _ in range(8)]
        hook, browser = Hook(receiver, ala), Browser(receiver).subscribe(ala)

        table = play_to_the_end([ala, bo], begin(ala, bo))
        slides = [event["seat"] for event in ala.events(table) if event["type"] == "tile_slid"]
        wait_until(lambda: len(hook.received) == len(browser.received) == slides.count(0) + 1, "every notice")

        assert slides.count(1) * len(stuck) > QUEUES[NOTICES].concurrency
        assert 0 < len(hanging.received) < QUEUES[NOTICES].concurrency
    assert hook.types.count("table.finished") == 1
    assert browser.titles.count("Kraby: your turn") == slides.count(0)
    assert hook.url not in server.log


def test_a_notice_outlives_a_restart(server, receiver):
    ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
    hook, receiver.status = Hook(receiver, ala), 503
    begin(ala, bo)
    wait_until(lambda: hook.listed["failing_since"], "the first attempt to fail")
    server.stop()
    failed, receiver.status = len(hook.received), 200
    server.start()
    wait_until(lambda: len(hook.received) > failed, "another attempt")
    assert set(hook.types) == {"turn.started"}
    assert len({got.headers["webhook-id"] for got in hook.received}) == 1
