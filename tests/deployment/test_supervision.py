import json
import signal
from contextlib import suppress

import psutil

from tests.deployment.steps import against_a_bot, play_a_round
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


def test_killed_idle_processes_are_replaced_and_a_frozen_pool_or_worker_is_restarted(tmp_path):
    with Server(tmp_path / "data") as server:
        ala = Player(server.url, "Ala")
        table = play_a_round(ala, against_a_bot(ala, hints=True))

        for process in thinkers(server):
            process.kill()
        table = play_a_round(ala, table)
        assert expect(ala.get(f"/tables/{table['id']}/hint"))["move"]
        assert not [line for line in messages(server) if "restarted" in line]

        [notices] = [process for process in family(server) if "notices" in process.cmdline()]
        frozen = [notices, *thinkers(server)]
        for process in frozen:
            process.suspend()
        play_a_round(ala, table)
        wait_until(lambda: not survivors(frozen), "the frozen processes to go")
        assert "The pool has stopped, so its worker ends" in messages(server)
        assert "A child has stopped, and is restarted" in messages(server)
