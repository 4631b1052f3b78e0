"""Plays many tables through a seeded series of faults, then audits what the store holds.

python -m tests.faults.trial --faults 1000 --seed 1
"""

import json
import math
import shutil
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from random import Random

import click

from tests.faults.faults import Faults
from tests.faults.machine import WallClock
from tests.faults.traffic import KINDS
from tests.faults.traffic.players import PATIENCE_SECONDS, Traffic
from tests.support import Player, wait_until
from tests.support.backends import Deployment, Postgres, Redis

WRITES_BETWEEN_FAULTS = 5


def run(folder, *, seed, faults=None, tables=None, embedded=False, minutes=None, report=lambda line: None):
    """Returns a summary, or raises AssertionError. The seed fixes the faults, but not their timing.

    Unless told otherwise, there is one fault of each kind, and one table for each kind of traffic.
    """
    folder = Path(folder)
    with ExitStack() as stack:
        postgres = redis = None
        urls = ()
        if not embedded:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            urls = (postgres.fresh_database(), redis.url)
        wall_clock = WallClock(folder)
        env = wall_clock.env | {"TABLESIDE_LOG_LEVEL": "warning"}
        deployment = stack.enter_context(Deployment(folder, *urls, env=env))
        traffic = Traffic([api.url for api in deployment.apis])
        saboteur = Faults(deployment, postgres, redis, wall_clock, traffic, Random(seed))
        plan = _within(minutes, saboteur.plan(faults))
        done = _play_through(_while_alive(deployment, plan), traffic, tables or len(KINDS), seed, report)
        _audit(deployment, traffic, folder)
    return {
        "faults": dict(Counter(done)),
        "kills_in_mid_task": saboteur.kills_in_mid_task,
        "answers_dropped": len(traffic.answers_dropped),
        "episodes": dict(Counter(episode.name for episode in traffic.episodes)),
        "acknowledged_writes": traffic.acknowledged,
    }


def _within(minutes, plan):
    stop_at = time.monotonic() + 60 * (minutes or math.inf)
    return (fault for fault in plan if time.monotonic() < stop_at)


def _while_alive(deployment, plan):
    """Or a slow machine's workers would be killed faster than they can start, and no bot would ever move."""
    for fault in plan:
        wait_until(deployment.is_ready, "every queue to show life", PATIENCE_SECONDS)
        yield fault


def _play_through(plan, traffic, tables, seed, report):
    """Returns the names of the faults."""
    pairs = [[Player(traffic.urls[0], name).token for name in ("Ala", "Bo")] for _ in range(tables)]
    done, began = [], time.monotonic()
    with ThreadPoolExecutor(tables) as pool:
        playing = [
            pool.submit(traffic.keep_playing, kind, pair, Random(f"{seed}/{number}"))
            for number, (pair, kind) in enumerate(zip(pairs, cycle(KINDS)))
        ]

        def has_made(writes):
            for future in playing:
                if future.done():
                    future.result()
            return traffic.acknowledged >= writes

        try:
            for fault in plan:
                goal = traffic.acknowledged + WRITES_BETWEEN_FAULTS
                wait_until(lambda goal=goal: has_made(goal), "play to go on", PATIENCE_SECONDS)
                done.append(fault.__name__)
                seconds = time.monotonic() - began
                report(f"Fault {len(done)}: {done[-1]}, after {seconds:.1f} s and {goal} writes")
                fault()
            traffic.last_episodes.set()
            for future in playing:
                future.result(timeout=5 * PATIENCE_SECONDS)
        finally:
            traffic.given_up.set()
    return done


def _audit(deployment, traffic, folder):
    wait_until(deployment.is_ready, "every queue to show life")
    spectator = Player(traffic.urls[0])
    for episode in traffic.episodes:
        episode.audit(spectator, folder)
    checked = deployment.command("check")
    assert checked.returncode == 0, checked.stderr
    # An evening's lobby that closed unplayed may or may not have been removed by now.
    stored = json.loads(deployment.command("admin", "tables", "--json", "--limit", "10000").stdout)
    kept = sum(table["status"] != "abandoned" for table in stored)
    assert kept == sum(episode.tables for episode in traffic.episodes), "a table was made twice"
    assert not any("A job failed" in worker.log for worker in deployment.workers)


@click.command(help=__doc__)
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True)
@click.option("--tables", type=click.IntRange(1), default=8, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--embedded", is_flag=True, help="Use SQLite and the embedded broker.")
@click.option("--minutes", type=click.FloatRange(0), help="Begin no fault after this long, but still audit.")
def main(**options):
    began, folder = time.monotonic(), tempfile.mkdtemp(prefix="tableside-faults-")
    click.echo(f"Logs are in {folder}, and stay there if the run fails.")
    summary = run(folder, report=click.echo, **options)
    shutil.rmtree(folder)
    total, seconds = sum(summary["faults"].values()), round(time.monotonic() - began)
    click.echo(json.dumps({"faults_in_all": total, **summary, "seconds": seconds}, indent=2))


if __name__ == "__main__":
    main()
