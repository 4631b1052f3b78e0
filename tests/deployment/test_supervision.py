import json
import signal
from contextlib import suppress

import psutil

from tests.deployment.steps import against_a_bot, play_a_round
from tests.support import Player, Server, wait_until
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
        assert list(scratch.iterdir()) == []

        server.start()
        play_a_round(ala.on_another_connection(), table)
