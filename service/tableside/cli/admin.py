"""`tableside admin`: the operator's tools."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import click

from tableside.cli import flags
from tableside.cli.flags import Command
from tableside.cli.opening import opened_store
from tableside.cli.progress import progress_bar
from tableside.cli.terminal import printable, show_qr_code
from tableside.cli.welcome import way_in_words
from tableside.core import Json, Refusal, clock
from tableside.core.moments import millis
from tableside.identity.tokens import new_token, profile
from tableside.network import Addresses, last_run
from tableside.operating import admin as operator
from tableside.owners import inviting, ownership
from tableside.players import transfers
from tableside.settings import Settings
from tableside.store import Database, revisions


@click.group()
@flags.data
def admin() -> None:
    """Invite, sign in, find, rename, ban, close and prune. It is safe while the service runs."""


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
@click.option("--withdraw", is_flag=True, help="Withdraw every invitation instead.")
def invite(withdraw: bool, as_json: bool) -> None:
    """Print an invitation to the server. It lets any number of people in, for a week."""
    secret = new_token()
    with _store() as database, database.write() as session:
        if withdraw:
            inviting.withdraw_all(session)
        else:
            issued = inviting.invite(session, secret, clock.now())
    if withdraw:
        click.echo("{}" if as_json else "Every invitation is withdrawn.")
    else:
        made = transfers.shown(inviting.INVITATION, secret, *issued, _server_url())
        _print_link(made, "Anybody can join with this for a week:", as_json)


@_tool
@click.argument("player")
def link(player: str, as_json: bool) -> None:
    """Print a link that signs one device in as the PLAYER with this id."""
    secret = new_token()
    with _store() as database, database.write() as session:
        made = transfers.shown(
            transfers.LINK, secret, *inviting.link(session, player, secret, clock.now()), _server_url()
        )
        name = operator.find_player(session, player).name
    _print_link(made, f"This signs one device in as {printable(name)}, within a day:", as_json)


@_tool
@click.argument("player", required=False)
@click.option("--remove", is_flag=True, help="Make them an ordinary player again.")
def owner(player: str | None, remove: bool, as_json: bool) -> None:
    """Make the PLAYER with this id an owner of the server, who has these tools in the app.

    With no PLAYER, print a link that signs the first owner in again, or makes its opener the first.
    """
    if remove and not player:
        raise click.UsageError("Name the PLAYER to remove.")
    with _store() as database, database.write() as session:
        if not player:
            path, first = ownership.way_in(session, clock.now())
        elif remove:
            changed = ownership.dismiss(session, player)
        else:
            changed = ownership.appoint(session, player, _server_url(), clock.now())
    if player:
        _print({**profile(changed), "owner": not remove}, as_json)
    else:
        _print_link(
            {"code": path.partition("#")[2], "url": _server_url() + path}, way_in_words(first), as_json
        )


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


def _server_url() -> str:
    settings = last_run.recall(Settings.from_environment())
    return settings.shared_url or Addresses(settings).all[0].url


def _print_link(made: Json, words: str, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"code": made["code"], "url": made["url"]}))
        return
    click.echo(f"{words}\n\n{made['url']}\n")
    show_qr_code(made["url"])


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
    return printable(text)
