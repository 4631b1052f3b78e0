"""`tableside serve` on a machine that spawns its processes, as macOS does, and whose clock can be set."""

import json
import signal
import time

import psutil
import pytest

from tableside.core.clock import HOUR
from tests.deployment.steps import against_a_bot, play_a_round, wait_for_the_end
from tests.faults.machine import SPAWNING, WallClock
from tests.support import Server, expect, wait_until
from tests.support.backends import family
from tests.support.games import SHORT_TRACK, right_grab, seconds_of


@pytest.fixture(scope="module")
def wall_clock(tmp_path_factory):
    return WallClock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="module")
def server(tmp_path_factory, wall_clock):
    with Server(tmp_path_factory.mktemp("spawning") / "data", SPAWNING | wall_clock.env) as running:
        yield running


def worker_of(server, queue):
    [worker] = [child for child in psutil.Process(server.process.pid).children() if child.name() == queue]
    return worker


def server_time(player):
    return seconds_of(expect(player.get("/time"))["now"])


def test_spawned_processes_play_whole_games_and_give_hints(server, ala):
    pool = [" ".join(process.cmdline()) for process in worker_of(server, "thinking").children()]
    assert any("billiard.spawn" in command for command in pool)

    for game, options in (("kraby", {}), ("victory", {"track": SHORT_TRACK})):
        wait_for_the_end(ala, ala.start(ala.host(game, bots=["easy", "hard"], sit=False, **options)))
    table = against_a_bot(ala, hints=True)
    assert expect(ala.get(f"/tables/{table['id']}/hint"))["move"]["type"] == table["legal_moves"][0]["type"]
    assert [json.loads(line) for line in server.log.splitlines() if line.startswith("{")] == []


def test_play_goes_on_when_the_wall_clock_is_set_back_and_after_a_restart(server, wall_clock, ala, bo):
    kraby, horses = against_a_bot(ala), ala.start(ala.host("horses", guests=[bo]))

    def play_both():
        play_a_round(ala, ala.look(kraby))
        roller = (ala, bo)[ala.look(horses)["to_act"][0]]
        state = expect(roller.move(horses, {"type": "roll"}))["state"]
        wait_until(lambda: server_time(ala) > seconds_of(state["reveal_at"]), "the dice to show")
        expect(ala.move(horses, right_grab(state)))
        # Bo does not grab, so it is a worker's timer that settles the round.
        ala.wait_for(horses, lambda table: table["state"]["round"] > state["round"])

    wall_clock.step(-HOUR)
    play_both()
    before = server_time(ala)
    server.stop()
    wall_clock.step(-HOUR)
    server.env = wall_clock.env  # Spawning is slow, and has been seen to work.
    server.start()
    assert before - 2 < server_time(ala) < time.time()
    play_both()


def test_a_server_that_sleeps_past_a_deadline_gives_the_time_back(server, wall_clock, ala, bo):
    table = ala.start(ala.host("victory", guests=[bo], turn_seconds=600))
    everybody = family(server)

    for process in everybody:
        process.send_signal(signal.SIGSTOP)
    wall_clock.step(8 * HOUR)
    for process in everybody:
        process.send_signal(signal.SIGCONT)

    woken = ala.wait_for(table, lambda seen: seen["version"] > table["version"])
    assert woken["legal_moves"] == table["legal_moves"]
    assert 500 < seconds_of(woken["deadline"]) - server_time(ala) <= 600
    expect(ala.move(table, table["legal_moves"][0]))
