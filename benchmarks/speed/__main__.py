"""`python -m benchmarks.speed`: runs the rows, and prints their table."""

import asyncio
import gc
import os
import platform
import resource
import signal
import time
import traceback
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import click

from benchmarks.speed import release, report
from benchmarks.speed.connection import BenchmarkError
from benchmarks.speed.contestants import install_boardgame_io
from benchmarks.speed.plan import FULL, QUICK, SMALL, Plan
from benchmarks.speed.rows import (
    backlog,
    cpu,
    crowd,
    dropped,
    horses,
    hostile,
    idle,
    joining,
    long_game,
    phone,
    room,
    stalls,
    stored,
)

ROWS: dict[str, Callable[[Plan], Awaitable[list[report.Line]]]] = {
    "embedded": cpu.embedded,
    "postgres": cpu.postgres,
    "crowd": crowd.measure,
    "room": room.measure,
    "stalls": stalls.measure,
    "phone": phone.measure,
    "joining": joining.measure,
    "idle": idle.measure,
    "dropped": dropped.measure,
    "backlog": backlog.measure,
    "hostile": hostile.measure,
    "horses": horses.measure,
    "long-game": long_game.measure,
    "stored": stored.measure,
}
WITH_RIVAL = {"embedded", "postgres"}
WITH_BASELINE = {"room", "idle", "dropped"}
STUCK_SECONDS = 300


@click.command()
@click.option("--only", multiple=True, type=click.Choice(ROWS), help="Run this row. May be repeated.")
@click.option("--quick", is_flag=True, help="A small run, which only shows that the benchmark works.")
@click.option("--small", is_flag=True, help="Shorter rounds, and a tenth of the stored tables.")
@click.option(
    "--baseline", metavar="PYTHON", help="Another install to compare with, in place of the last release."
)
@click.option("--no-rival", is_flag=True, help="Leave boardgame.io out, as when profiling.")
@click.option("--rounds", type=click.IntRange(min=1), help=f"Rounds a server.  [default: {FULL.rounds}]")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with each round's figures.")
def main(
    only: Sequence[str],
    quick: bool,
    small: bool,
    baseline: str | None,
    no_rival: bool,
    rounds: int | None,
    as_json: bool,
) -> None:
    """Measure Tableside against its speed goals, and against boardgame.io."""
    plan = QUICK if quick else SMALL if small else FULL
    rows = [row for row in ROWS if row in only or not only]
    if WITH_BASELINE & set(rows):
        plan = replace(plan, baseline=baseline or release.python())
    plan = replace(plan, rounds=rounds or plan.rounds, rival=not no_rival and bool(WITH_RIVAL & set(rows)))
    # The servers are stopped and their files removed on SIGTERM, as on Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        if "crowd" in rows:
            _allow_open_files(plan.open_feeds + 1000)
        if plan.rival:
            install_boardgame_io()
    except BenchmarkError as error:
        raise click.ClickException(str(error)) from error
    lines, failed = [], []
    for row in rows:
        try:
            lines += asyncio.run(_run(row, plan))
        except Exception:
            report.progress(traceback.format_exc())
            failed.append(row)
    click.echo((report.as_json if as_json else report.as_markdown)(_setting(plan), lines))
    if failed:
        raise click.ClickException(f"These rows gave no figures: {', '.join(failed)}.")


async def _run(row: str, plan: Plan) -> list[report.Line]:
    report.progress(f"Row {row}")
    started = time.monotonic()
    # A collection in this process would be timed as the server's delay.
    gc.collect()
    gc.disable()
    async with asyncio.timeout(STUCK_SECONDS + 10 * plan.seconds):
        lines = await ROWS[row](plan)
    for line in lines:
        report.progress(f"  {report.as_markdown_row(line)}")
    report.progress(f"  Took {time.monotonic() - started:.0f} s")
    return lines


def _allow_open_files(wanted: int) -> None:
    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
    except ValueError as error:
        raise BenchmarkError(f"The open feeds need {wanted} open files, but the limit is {most}.") from error


def _setting(plan: Plan) -> str:
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    rounds = f"{plan.rounds} rounds of {plan.round_seconds} s"
    return f"{machine}, Python {platform.python_version()}. {plan.tables} tables at once, {rounds}."


if __name__ == "__main__":
    main()
