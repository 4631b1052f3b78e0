"""One API and one worker, so that nothing hides a process that does not recover."""

from types import SimpleNamespace

import pytest
import requests
from kombu import Connection

from tableside_workers.consumer import RECONNECT_SECONDS, PersistentConsumer
from tests.deployment.steps import against_a_bot, end_turn, metric, play_a_round, wait_for_turn
from tests.support import Player, Server, expect, refused, wait_until
from tests.support.backends import Deployment, Postgres, Redis
from tests.support.relay import Relay

RESUME_SECONDS = 10
FULL_DISK = """
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    CREATE CONSTRAINT TRIGGER full_disk AFTER INSERT ON events
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()
"""


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def deployment(postgres, redis, tmp_path_factory):
    folder = tmp_path_factory.mktemp("outages")
    with Deployment(folder, postgres.fresh_database(), redis.url, apis=1, workers=1) as running:
        yield running


@pytest.fixture
def api(deployment, postgres, redis):
    yield deployment.apis[0]
    postgres.start()
    redis.start()


@pytest.fixture
def ala(api):
    return Player(api.url, "Ala")


def assert_unavailable(response):
    refused(response, 503, "unavailable")
    assert int(response.headers["Retry-After"]) > 0


def test_moves_succeed_through_an_outage_of_the_broker_and_bots_resume_soon_after(api, ala, redis):
    table = play_a_round(ala, against_a_bot(ala))

    redis.crash()
    moved = expect(end_turn(ala, table))
    wait_until(lambda: not requests.get(f"{api.url}/readyz", timeout=30).ok, "the silence to be noticed")

    assert ala.look(table)["version"] == moved["version"]
    assert metric(api, "tableside_oldest_due_work_seconds") > 0
    refused(requests.get(f"{api.url}/readyz", timeout=30), 503, "no_worker")
    redis.start()
    wait_for_turn(ala, table, RESUME_SECONDS)
    assert metric(api, "tableside_oldest_due_work_seconds") == 0


def test_bots_resume_soon_after_the_connections_to_the_broker_die_without_a_word(tmp_path):
    with Redis() as redis, Relay(redis.port) as relay:
        settings = {"TABLESIDE_BROKER_URL": f"redis://127.0.0.1:{relay.port}"}
        with Server(tmp_path / "data", settings) as server:
            ala = Player(server.url, "Ala")
            table = play_a_round(ala, against_a_bot(ala))

            relay.forget_connections()

            expect(end_turn(ala, table))
            wait_for_turn(ala, table, RESUME_SECONDS)


def test_a_worker_tries_the_broker_at_a_steady_pace_however_long_it_is_away(api, redis, monkeypatch):
    slept, tried_after = [], []
    monkeypatch.setattr("kombu.utils.functional.sleep", slept.append)

    def show_life():
        tried_after.append(sum(slept))
        if len(tried_after) == 30:
            redis.start()

    redis.crash()
    consumer = SimpleNamespace(app=SimpleNamespace(conf=SimpleNamespace(show_life=show_life)))
    with Connection(redis.url) as connection:
        PersistentConsumer.ensure_connected(consumer, connection)

    assert tried_after == [RECONNECT_SECONDS * attempt for attempt in range(30)]


def test_with_the_database_down_a_move_is_refused_and_can_be_sent_again_afterwards(api, ala, postgres):
    table = against_a_bot(ala)

    postgres.crash()
    assert_unavailable(end_turn(ala, table, key="once"))
    assert_unavailable(requests.get(f"{api.url}/readyz", timeout=30))
    assert requests.get(f"{api.url}/healthz", timeout=30).ok
    assert metric(api, "tableside_database_up") == 0

    postgres.start()
    assert ala.look(table) == table
    expect(end_turn(ala, table, key="once"))
    wait_for_turn(ala, table)


def test_a_commit_that_fails_for_want_of_space_leaves_nothing(deployment, ala, postgres):
    table = against_a_bot(ala)

    postgres.execute(FULL_DISK, url=deployment.database_url)
    try:
        assert_unavailable(end_turn(ala, table, key="once"))
        assert ala.look(table) == table
    finally:
        postgres.execute("DROP FUNCTION fail CASCADE", url=deployment.database_url)

    assert expect(end_turn(ala, table, key="once"))["version"] > table["version"]


def test_the_parts_may_start_before_the_database_and_the_broker(deployment, api, ala, postgres, redis):
    table, [worker] = against_a_bot(ala), deployment.workers
    for part in (api, worker):
        part.stop()
    postgres.crash()
    redis.crash()
    worker.log_path.unlink()

    worker.start()
    api.start()
    assert_unavailable(ala.get("/me"))
    wait_until(lambda: worker.log.count("The broker is down") == 3, "each queue's worker to start")

    redis.start()
    postgres.start()
    play_a_round(ala, table)
    assert "A child died" not in worker.log
