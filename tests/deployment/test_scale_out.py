"""Two APIs and two workers on one store, behind one trusted proxy, with the limits on."""

import itertools
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import pytest
import requests

from tableside.notifications.subscriptions import MOST_OF_A_KIND
from tableside.tables import owners
from tableside.web import limits
from tests.deployment.steps import (
    against_a_bot,
    end_turn,
    log_lines,
    metric,
    wait_for_a_window,
    wait_for_turn,
)
from tests.support import Player, expect, refused, wait_until
from tests.support.backends import Deployment, Redis
from tests.support.games import SHORT_TRACK, play_to_the_end
from tests.support.together import at_once

SETTINGS = {
    "TABLESIDE_RATE_LIMITS": "on",
    "TABLESIDE_TRUSTED_PROXIES": 1,
    "TABLESIDE_ALLOW_PRIVATE_WEBHOOKS": "on",
    "TABLESIDE_PUBLIC_URL": "https://games.example",
    "TABLESIDE_LOG_LEVEL": "debug",
}
on_postgres = pytest.mark.parametrize("back_end", ["postgres"], indirect=True)


@pytest.fixture(scope="module")
def deployments(request, tmp_path_factory):
    with ExitStack() as running:
        started = {}

        def deployment_on(back_end):
            if back_end not in started:
                urls = ()
                if back_end == "postgres":
                    urls = (
                        request.getfixturevalue("postgres").fresh_database(),
                        running.enter_context(Redis()).url,
                    )
                folder = tmp_path_factory.mktemp(back_end)
                started[back_end] = running.enter_context(Deployment(folder, *urls, env=SETTINGS))
            return started[back_end]

        yield deployment_on


@pytest.fixture(params=["sqlite", "postgres"])
def back_end(request):
    return request.param


@pytest.fixture
def site(deployments, back_end):
    return deployments(back_end)


@pytest.fixture
def ala(site):
    return Player(site.apis[0].url, "Ala")


@pytest.fixture
def bo(site):
    return Player(site.apis[1].url, "Bo")


def devices(site, player, count):
    """The player's connections, to each API in turn."""
    return [
        player.on_another_connection(api.url) for api in itertools.islice(itertools.cycle(site.apis), count)
    ]


def statuses(responses):
    return Counter(response.status_code for response in responses)


def parked_poll(pool, api, player, table):
    poll = pool.submit(player.get, f"/tables/{table['id']}", after=table["version"], wait=30)
    wait_until(lambda: metric(api, "tableside_parked_polls") == 1, "the poll to park")
    return poll


def test_every_game_is_played_to_its_end_across_the_processes(deployments):
    games = [("horses", [], {}), ("kraby", ["hard"], {}), ("victory", ["medium"], {"track": SHORT_TRACK})]
    sites = [deployments("sqlite"), deployments("postgres")]

    def play(site, game, bots, options):
        ala, bo = (Player(api.url, "Ala") for api in site.apis)
        end = play_to_the_end([ala, bo], ala.start(ala.host(game, guests=[bo], bots=bots, **options)))
        assert len(end["result"]["scores"]) == 2 + len(bots)
        assert ala.on_another_connection(bo.url).look(end) == end

    at_once([partial(play, site, *game) for site in sites for game in games])

    for site in sites:
        checked = site.command("check")
        assert checked.returncode == 0, checked.stderr
    assert [path.name for path in sites[1].folder.iterdir() if path.suffix != ".log"] == []


def test_a_hint_asked_of_one_api_comes_from_a_worker(ala):
    table = against_a_bot(ala, hints=True)

    assert expect(ala.get(f"/tables/{table['id']}/hint"))["move"] in table["legal_moves"]


def test_a_move_through_one_api_wakes_a_poll_on_the_other(site, ala, bo):
    table = ala.start(ala.host("kraby", guests=[bo]))

    with ThreadPoolExecutor() as pool:
        poll = parked_poll(pool, site.apis[1], bo, table)
        assert metric(site.apis[0], "tableside_parked_polls") == 0
        moved = expect(end_turn(ala, table))
        assert expect(poll.result())["version"] == moved["version"]


@on_postgres
def test_polls_wake_for_moves_made_during_and_after_the_loss_of_the_listening_connection(
    site, postgres, ala, bo
):
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%changes%'"
    table = ala.start(ala.host("kraby", guests=[bo]))
    watcher = Player(site.apis[1].url)

    def listening():
        return {pid for (pid,) in postgres.execute(f"SELECT pid {listeners}", url=site.database_url)}

    with ThreadPoolExecutor() as pool:
        ala.get(f"/tables/{table['id']}", after=table["version"])
        poll = parked_poll(pool, site.apis[1], watcher, table)
        wait_until(lambda: len(listening()) == 2, "both APIs to listen")
        lost = listening()
        postgres.execute(f"SELECT pg_terminate_backend(pid) {listeners}", url=site.database_url)
        table = expect(end_turn(ala, table))
        assert expect(poll.result())["version"] == table["version"]

        wait_until(lambda: len(listening() - lost) == 2, "both APIs to listen again")
        poll = parked_poll(pool, site.apis[1], watcher, table)
        table = expect(end_turn(bo.on_another_connection(ala.url), bo.look(table)))
        assert expect(poll.result())["version"] == table["version"]


def test_joins_at_once_fill_exactly_the_seats(site, ala):
    table = ala.host("kraby", sit=False)
    guests = [Player(site.apis[number % 2].url, "Guest") for number in range(12)]

    answers = at_once([partial(guest.post, f"/tables/{table['id']}/seats", {}) for guest in guests])

    seats = len(ala.look(table)["seats"])
    assert statuses(answers) == {201: seats, 409: 12 - seats}
    assert {answer.json()["params"]["max_players"] for answer in answers if not answer.ok} == {seats}


def test_of_moves_at_once_from_one_version_one_is_made(site, ala, bo):
    table = ala.start(ala.host("kraby", guests=[bo]))
    moves = zip(devices(site, ala, 8), itertools.cycle(table["legal_moves"]))

    answers = at_once([partial(device.move, table, move, version=table["version"]) for device, move in moves])

    assert statuses(answers) == {200: 1, 409: 7}


def test_one_key_sent_to_both_apis_at_once_has_one_effect(site, ala, bo):
    made = at_once(
        [partial(device.post, "/tables", {"game": "kraby"}, "new") for device in devices(site, ala, 8)]
    )
    assert len({expect(answer, 201)["id"] for answer in made}) == 1
    assert len(expect(ala.get("/me/tables"))["tables"]) == 1

    table = ala.start(ala.host("kraby", guests=[bo]))
    moved = at_once([partial(end_turn, device, table, "move") for device in devices(site, ala, 8)])
    assert statuses(moved) == {200: 8}
    assert [event["type"] for event in ala.events(table)].count("tile_slid") == 1


def test_of_transfer_codes_asked_for_at_once_one_works_and_only_once(site, ala):
    asked = at_once([partial(device.post, "/me/transfers") for device in devices(site, ala, 8)])
    codes = [{"code": expect(answer, 201)["code"]} for answer in asked]

    answers = at_once(
        [partial(Player(api.url).post, "/transfers", code) for code in codes for api in site.apis]
    )

    assert statuses(answers) == {201: 1, 404: 15}


@on_postgres
def test_a_players_limits_hold_under_requests_at_once(site, ala):
    for _ in range(owners.OPEN_TABLES - 1):
        expect(ala.post("/tables", {"game": "kraby"}), 201)
    tables = at_once(
        [partial(device.post, "/tables", {"game": "kraby"}) for device in devices(site, ala, 12)]
    )
    assert statuses(tables) == {201: 1, 429: 11}

    webhook = {"url": f"{site.apis[0].url}/healthz"}
    many = devices(site, ala, 2 * MOST_OF_A_KIND)
    webhooks = at_once([partial(device.post, "/me/webhooks", webhook) for device in many])
    assert statuses(webhooks)[201] == MOST_OF_A_KIND


def test_guesses_are_counted_across_apis_by_the_address_that_the_proxy_saw(site):
    def guess(number, forwarded_for):
        stranger = Player(site.apis[number % 2].url)
        return stranger.request(
            "POST", "/transfers", {"code": "A"}, headers={"X-Forwarded-For": forwarded_for}
        )

    wait_for_a_window()
    most = limits.TRANSFER_GUESSES.most
    burst = at_once(
        [partial(guess, number, f"198.51.100.{number}, 192.0.2.1") for number in range(most + 10)]
    )
    assert statuses(burst) == {404: most, 429: 10}

    refused(guess(0, "192.0.2.1"), 429, "rate_limited")
    refused(guess(1, "192.0.2.2, 192.0.2.1"), 429, "rate_limited")
    refused(guess(0, "192.0.2.1, 192.0.2.2"), 404, "unknown_code")


def test_by_default_no_proxy_is_trusted(local):
    stranger = local.player()
    for number in range(limits.CODE_GUESSES.most + 1):
        answer = stranger.get("/codes/AAAAA", headers={"X-Forwarded-For": f"192.0.2.{number}"})

    refused(answer, 429, "rate_limited")


def test_every_api_counts_the_moves_of_all_processes_and_times_its_own_requests(site, ala):
    def requests_timed():
        return [metric(api, "tableside_request_seconds_count", method="POST") for api in site.apis]

    table = against_a_bot(ala)
    Player(site.apis[1].url, "Bo")
    moves, timed = metric(site.apis[0], "tableside_moves_total"), requests_timed()

    expect(end_turn(ala, table))
    wait_for_turn(ala, table)
    made = sum("by" in event for event in ala.events(table))
    assert [metric(api, "tableside_moves_total") for api in site.apis] == [moves + made] * 2
    assert requests_timed() == [timed[0] + 1, timed[1]]

    open_tables = metric(site.apis[1], "tableside_open_tables")
    expect(ala.delete(f"/tables/{table['id']}/seats/0"))
    assert metric(site.apis[1], "tableside_open_tables") == open_tables - 1
    assert metric(site.apis[1], "tableside_moves_total") == moves + made


def test_logs_are_json_with_request_ids_and_hold_no_secret(site, ala):
    table = against_a_bot(ala)
    transfer = expect(ala.post("/me/transfers"), 201)["code"]
    requests.get(f"{ala.url}/transfer/{transfer}", timeout=30)
    fresh_id = ala.get(f"/codes/{table['code']}").headers["X-Request-Id"]
    ala.get(f"/tables/{table['id']}", headers={"X-Request-Id": "from-the-proxy"})

    lines = {line.get("request_id"): line for line in log_lines(site.apis[0])}
    assert lines[fresh_id]["route"].startswith("/api/v1/codes/")
    assert lines["from-the-proxy"].items() >= {"level": "info", "method": "GET", "status": 200}.items()
    for part in (*site.apis, *site.workers):
        assert [line for line in log_lines(part) if line["level"] == "error"] == []
        assert [
            secret for secret in (ala.token, transfer, table["id"], table["code"]) if secret in part.log
        ] == []
