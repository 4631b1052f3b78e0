"""`tableside admin`: the operator's tools."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import click
import regex

from tableside.cli import flags
from tableside.cli.flags import Command
from tableside.cli.opening import opened_store
from tableside.cli.progress import progress_bar
from tableside.core import Json, Refusal
from tableside.core.moments import millis
from tableside.operating import admin as operator
from tableside.settings import Settings
from tableside.store import Database, revisions

# Names are other people's text, and must not steer the terminal.
_UNPRINTABLE = regex.compile(r"[\p{Control}\p{Bidi_Control}]")


@click.group()
@flags.data
def admin() -> None:
    """Find, rename, ban, close and prune. It is safe while the service runs."""


def _tool(command: Callable[..., None]) -> click.Command:
    as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
    return admin.command()(flags.data(as_json(command)))


def _search(command: Command) -> Command:
    most = click.option("--limit", type=click.IntRange(1, 10_000), default=50, show_default=True)
    return click.argument("wanted", required=False)(most(command))


@_tool
@_search
def tables(wanted: str | None, limit: int, as_json: bool) -> None:
    """List the newest tables, or find them by id, code, game or player."""
    with _store() as database:
        _print(operator.tables(database, wanted, limit), as_json)


@_tool
@_search
def players(wanted: str | None, limit: int, as_json: bool) -> None:
    """List the newest players, or find them by id or by a part of their name."""
    with _store() as database:
        _print(operator.players(database, wanted, limit), as_json)


@_tool
@_search
def rooms(wanted: str | None, limit: int, as_json: bool) -> None:
    """List the rooms last used, or find them by id, code, owner's id or a part of their name."""
    with _store() as database:
        _print(operator.rooms(database, wanted, limit), as_json)


@_tool
@click.argument("player")
@click.argument("name")
def rename(player: str, name: str, as_json: bool) -> None:
    """Give the PLAYER with this id another NAME, at old tables too."""
    with _store() as database:
        _print(operator.rename(database, player, name), as_json)


@_tool
@click.argument("player")
def ban(player: str, as_json: bool) -> None:
    """Remove the PLAYER with this id, with their tokens, seats, guests, name, messages and dealt games."""
    with _store() as database:
        _print(operator.ban(database, player), as_json)


@_tool
@click.argument("id_or_code")
def close(id_or_code: str, as_json: bool) -> None:
    """Close a table or a room."""
    with _store() as database:
        _print(operator.close(database, id_or_code), as_json)


@_tool
@click.option("--before", type=click.DateTime(), required=True, metavar="DATE", help="As 2026-01-31, in UTC.")
@click.option("--yes", is_flag=True, help="Do not ask.")
def prune(before: datetime, yes: bool, as_json: bool) -> None:
    """Remove the tables that ended before a date. Standings, ladders and rivals' records stay."""
    with _store() as database:
        doomed = operator.prunable(database, millis(before.replace(tzinfo=UTC).isoformat()))
        by_game = dict(sorted(Counter(doomed.values()).items()))
        listed = "".join(f"\n  {game}: {count}" for game, count in by_game.items())
        click.echo(f"Tables that ended before {before:%Y-%m-%d %H:%M} UTC: {len(doomed)}{listed}", err=True)
        if doomed and not yes:
            click.confirm("Remove them for good, with their records and messages?", abort=True, err=True)
        operator.prune(database, progress_bar("Pruning tables")(list(doomed)))
    click.echo(
        json.dumps({"removed": len(doomed), "by_game": by_game}) if as_json else f"Removed: {len(doomed)}."
    )


@contextmanager
def _store() -> Iterator[Database]:
    with opened_store(Settings.from_environment()) as database:
        revisions.require_current(database)
        try:
            yield database
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from refusal


def _print(found: Json | list[Json], as_json: bool) -> None:
    rows = found if isinstance(found, list) else [found]
    if as_json or not rows:
        click.echo(json.dumps(found) if as_json else "None found.")
        return
    cells = [list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for line in cells:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(value: object) -> str:
    text = ", ".join(value) if isinstance(value, list) else "-" if value is None else str(value)
    return _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", text)
