"""Plays many tables through a seeded series of faults, then audits what the store holds.

python -m tests.faults.trial --faults 200 --tables 12 --seed 1
"""

import json
import shutil
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random

import click
from click.testing import CliRunner

from tableside.cli import main as tableside_command
from tableside.games import GAMES
from tests.faults.faults import Faults
from tests.faults.traffic import PATIENCE_SECONDS, Traffic
from tests.support import Player, expect, wait_until
from tests.support.backends import Deployment, Postgres, Redis

MOVES_BETWEEN_FAULTS = 10


def run(folder, *, faults, tables, seed, embedded=False, report=lambda line: None):
    """Returns a summary, or raises AssertionError. The seed fixes the faults, but not their timing."""
    with ExitStack() as stack:
        postgres = redis = None
        urls = ()
        if not embedded:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            urls = (postgres.fresh_database(), redis.url)
        deployment = stack.enter_context(Deployment(folder, *urls))
        traffic = Traffic([api.url for api in deployment.apis])
        saboteur = Faults(deployment, postgres, redis, traffic, Random(seed))
        plan = saboteur.plan(faults)
        _play_through(plan, traffic, tables, seed, report)

        spectator = Player(traffic.urls[0])
        events = sum(_audit(game, spectator, Path(folder)) for game in traffic.games)
        checked = deployment.command("check")
        assert checked.returncode == 0, checked.stderr
        assert f"Tables checked: {len(traffic.games)}." in checked.stdout, "a table was made twice"
    return {
        "faults": dict(Counter(fault.__name__ for fault in plan)),
        "kills_in_mid_task": saboteur.kills_in_mid_task,
        "answers_dropped": len(traffic.answers_dropped),
        "games": dict(Counter(game.table["game"] for game in traffic.games)),
        "acknowledged_moves": traffic.moves,
        "events": events,
    }


def _play_through(plan, traffic, tables, seed, report):
    pairs = [[Player(traffic.urls[0], name).token for name in ("Ala", "Bo")] for _ in range(tables)]
    with ThreadPoolExecutor(tables) as pool:
        playing = [pool.submit(traffic.keep_playing, pair, n, seed) for n, pair in enumerate(pairs)]

        def has_made(moves):
            for future in playing:
                if future.done():
                    future.result()
            return traffic.moves >= moves

        try:
            for number, fault in enumerate(plan, 1):
                goal = traffic.moves + MOVES_BETWEEN_FAULTS
                wait_until(lambda goal=goal: has_made(goal), "play to go on", PATIENCE_SECONDS)
                report(f"Fault {number}: {fault.__name__}, after {traffic.moves} moves")
                fault()
            traffic.last_games.set()
            for future in playing:
                future.result(timeout=5 * PATIENCE_SECONDS)
        finally:
            traffic.given_up.set()


def _audit(game, spectator, folder):
    """Returns the number of events in the game's log."""
    table_id = game.table["id"]
    record = expect(spectator.get(f"/tables/{table_id}/record"))
    events, rules = record["events"], GAMES[record["game"]]

    logged = [
        (event["seat"], {name: value for name, value in rules.move_of(event).items() if value is not None})
        for event in events
        if event.get("by") == "player"
    ]
    assert logged == game.acknowledged, f"Table {table_id} has lost or gained a move"
    assert [event["version"] for event in events] == list(range(1, len(events) + 1))
    assert [event["type"] for event in events].count("game_scored") == 1

    file = folder / f"{table_id}.json"
    file.write_text(json.dumps(record))
    verdict = CliRunner().invoke(tableside_command, ["verify", str(file)])
    assert verdict.exit_code == 0, verdict.output
    return len(events)


@click.command(help=__doc__)
@click.option("--faults", type=click.IntRange(1), default=200, show_default=True)
@click.option("--tables", type=click.IntRange(1), default=12, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--embedded", is_flag=True, help="Use SQLite and the embedded broker.")
def main(**options):
    began, folder = time.monotonic(), tempfile.mkdtemp(prefix="tableside-faults-")
    click.echo(f"Logs are in {folder}, and stay there if the run fails.")
    summary = run(folder, report=click.echo, **options)
    shutil.rmtree(folder)
    click.echo(json.dumps({**summary, "seconds": round(time.monotonic() - began)}, indent=2))


if __name__ == "__main__":
    main()
