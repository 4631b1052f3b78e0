"""Shows on a terminal how far the work on a large store has come."""

import sys
from collections.abc import Iterator

import click

from tableside.operating.upkeep import Progress

MANY_TABLES = 200


def progress_bar(label: str) -> Progress:
    def show(table_ids: list[str]) -> Iterator[str]:
        hidden = len(table_ids) < MANY_TABLES or not sys.stderr.isatty()
        with click.progressbar(table_ids, label=label, file=sys.stderr, hidden=hidden) as bar:
            yield from bar

    return show
