"""Shows how far the work on a large store has come."""

import sys
from collections.abc import Iterator

import click

from tableside.core.progress import Meter
from tableside.operating.upkeep import Progress

MANY_TABLES = 200


def progress_bar(label: str) -> Progress:
    def show(table_ids: list[str]) -> Iterator[str]:
        hidden = len(table_ids) < MANY_TABLES or not sys.stderr.isatty()
        with click.progressbar(table_ids, label=label, file=sys.stderr, hidden=hidden) as bar:
            yield from bar

    return show


def show_step() -> Meter:
    """On a terminal each step has one line that counts up. Elsewhere it has a line for each tenth."""
    in_place, shown = sys.stderr.isatty(), ""

    def show(step: str, done: int, total: int) -> None:
        nonlocal shown
        percent = 100 * done // total
        if (line := f"{step}: {percent if in_place else percent // 10 * 10}%") != shown:
            click.echo(f"\r{line}" if in_place else line, nl=not in_place or done == total, err=True)
        shown = line

    return show
