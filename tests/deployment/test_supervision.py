import json
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from tableside.jobs.kind import THINKING
from tableside.store.sqlite_lock import WriteLock
from tableside_workers.queues import QUEUES
from tests.deployment.steps import against_a_bot, play_a_round, wait_for_turn
from tests.support import Player, Server, expect, wait_until
from tests.support.backends import family, thinkers


def survivors(processes):
    alive = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                alive.append(process)
    return alive


def messages(server):
    return [json.loads(line)["message"] for line in server.log.splitlines() if line.startswith("{")]


def test_serve_restarts_its_children_and_leaves_none_behind_when_it_is_killed(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    with Server(tmp_path / "data", env={"TMPDIR": scratch}) as server:
        ala = Player(server.url, "Ala")
        table = play_a_round(ala, against_a_bot(ala))
        thinkers(server)[0].kill()
        wait_until(lambda: any("SIGKILL" in line for line in messages(server)), "the pool to log its loss")
        parent, *descendants = family(server)
        children = parent.children()

        for child in children:
            child.kill()
        wait_until(lambda: not survivors(descendants), "the children's own children to go")
        table = play_a_round(ala.on_another_connection(), table)
        assert messages(server).count("A child died, and is restarted") == len(children)

        everybody = family(server)
        server.stop(signal.SIGKILL)
        wait_until(lambda: not survivors(everybody), "every process to go")
        assert [path for path in scratch.rglob("*") if not path.is_dir()] == []

        server.start()
        play_a_round(ala.on_another_connection(), table)


def freeze(server, processes):
    """Between their writes. One that froze with the store's lock would stop all others until its restart."""
    with WriteLock(server.data_dir / "tableside.db").held(give_up_at=time.monotonic() + 60):
        for process in processes:
            process.suspend()
        wait_until(lambda: all(each.status() == psutil.STATUS_STOPPED for each in processes), "them to stop")


def freeze_thinkers(server, player):
    """A pool that is frozen grows with each task, until it is at its largest."""
    freeze(server, pool := thinkers(server))
    player.start(player.host("victory", bots=["easy"]), first_seat=1)
    return pool if len(pool) == QUEUES[THINKING].concurrency else None


def test_killed_idle_processes_are_replaced_and_a_frozen_pool_or_worker_is_restarted(tmp_path):
    with Server(tmp_path / "data") as server:
        ala = Player(server.url, "Ala")
        table = play_a_round(ala, against_a_bot(ala, hints=True))

        for process in thinkers(server):
            process.kill()
        table = play_a_round(ala, table)
        assert expect(ala.get(f"/tables/{table['id']}/hint"))["move"]
        assert not [line for line in messages(server) if "restarted" in line]

        [notices] = [process for process in family(server) if process.name() == "notices"]
        freeze(server, [notices])
        frozen = [notices, *wait_until(lambda: freeze_thinkers(server, ala), "the whole pool to be frozen")]
        play_a_round(ala, table)
        wait_until(lambda: not survivors(frozen), "the frozen processes to go")
        assert "The pool has stopped, so its worker ends" in messages(server)
        assert "A child has stopped, and is restarted" in messages(server)


def test_the_pool_grows_for_bots_that_think_at_once_and_shrinks_again(tmp_path):
    # Longer than the time between two heartbeats, which must not keep the pool large.
    with Server(tmp_path / "data", {"AUTOSCALE_KEEPALIVE": 3.7}) as server:
        players = [Player(server.url, name) for name in ("Ala", "Bo", "Cy")]
        assert len(thinkers(server)) == 1

        tables = [
            one.start(one.host("victory", bots=["hard"], bot_think_ms=300), first_seat=1) for one in players
        ]
        wait_until(lambda: len(thinkers(server)) > 1, "the pool to grow")
        for player, table in zip(players, tables, strict=True):
            wait_for_turn(player, table)
        wait_until(lambda: len(thinkers(server)) == 1, "the pool to shrink")

        play_a_round(players[0], against_a_bot(players[0]))
        assert messages(server) == []


def test_the_api_inherits_nothing_that_would_block_gevent():
    """A lock that is made before gevent patches stops every greenlet while one waits for it."""
    script = """
import sys, threading
from tableside.cli import serve, worker
worker.workers()
ours = [module for name, module in sys.modules.items() if name.startswith("tableside.")]
blocking = (type(threading.Lock()), threading.Event, threading.Semaphore, threading.Condition)
print([(module.__name__, name) for module in ours for name, value in vars(module).items()
       if isinstance(value, blocking)], {"psycopg", "urllib3", "xlsxwriter"} & set(sys.modules),
      threading.active_count())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[] set() 1\n"
