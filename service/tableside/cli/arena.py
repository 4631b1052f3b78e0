"""`tableside arena`: bots against each other, without a server."""

import json
import os
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

import click
from marshmallow import ValidationError
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from tableside.bots.arena.entrants import THINK_MS, BotError, find_bot
from tableside.bots.arena.match import Match, Outcome
from tableside.bots.arena.standings import Standing, standings
from tableside.core import Json
from tableside.games.registry import GAMES
from tableside.records.offline import record_of
from tableside.tables.schemas.tables import NewTable


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)), metavar="GAME")
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True, help="Games to play.")
@click.option("--seed", type=int, default=0, show_default=True, help="Sets the deals and the bots' chance.")
@click.option(
    "--think-ms",
    type=click.IntRange(min=1),
    default=THINK_MS,
    show_default=True,
    help="CPU time that `hard` may spend on a move.",
)
@click.option(
    "--steps",
    type=click.IntRange(min=0),
    help="Give `hard` this many playouts a move instead of a time, so that a run repeats exactly.",
)
@click.option("--options", metavar="JSON", default="{}", help="The table's options, as in POST /tables.")
@click.option(
    "--save",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep each game in this folder, as a record that verifies.",
)
@click.option("--jobs", type=click.IntRange(min=1), show_default="all cores", help="Processes to play on.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def arena(
    game: str,
    bots: tuple[str, ...],
    games: int,
    seed: int,
    think_ms: int,
    steps: int | None,
    options: str,
    save: Path | None,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other, seats rotated.

    GAME is a game's id. Name one BOT for each seat: easy, medium, hard, random, or your own as
    module:callable, which is called with (sight, rng) and returns one of sight.legal_moves.

    \b
    Example:
      tableside arena kraby hard medium --games 100
    """
    _check_entrants(game, bots)
    match = Match(game, bots, games, seed, think_ms, steps, _table_options(game, options))
    errors = Console(stderr=True)
    outcomes = track(
        _played(match, jobs or os.cpu_count() or 1, save),
        description="Playing",
        total=games,
        console=errors,
        transient=True,
        disable=not errors.is_terminal,
    )
    try:
        lines = standings(bots, list(outcomes))
    except BotError as error:
        raise click.ClickException(str(error)) from error
    except OSError as error:
        raise click.ClickException(f"The run stopped: {error}") from error
    if as_json:
        click.echo(json.dumps({**asdict(match), "results": [asdict(line) for line in lines]}, indent=2))
    else:
        Console().print(_table(match, lines))


def _played(match: Match, jobs: int, folder: Path | None) -> Iterator[Outcome]:
    """Saves each game as it ends, so that a run which fails keeps the earlier ones."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    for number, outcome in enumerate(match.outcomes(jobs)):
        if folder:
            seed, names = match.table_seed(number), match.seated(number)
            record = record_of(match.game, match.options, seed, names, outcome.steps)
            _write_new(folder, f"{match.game}-{match.seed}-{number + 1:04}", json.dumps(record))
        yield replace(outcome, steps=())


def _write_new(folder: Path, stem: str, text: str) -> None:
    """Never writes over the record of another game."""
    for copy in count(1):
        path = folder / (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json")
        if not path.exists() or path.read_bytes() == text.encode():
            path.write_text(text, encoding="utf-8")
            return


def _table_options(game: str, text: str) -> Json:
    try:
        options: Json = NewTable().load({"game": game, "options": json.loads(text)})["options"]
    except ValueError as error:
        raise click.BadParameter(f"It is not JSON: {error}", param_hint="--options") from error
    except ValidationError as error:
        raise click.BadParameter(
            json.dumps(error.messages_dict["options"]), param_hint="--options"
        ) from error
    return options


def _check_entrants(game: str, bots: tuple[str, ...]) -> None:
    rules = GAMES[game].rules
    if not rules.min_players <= len(bots) <= rules.max_players:
        raise click.UsageError(
            f"{rules.name} takes {rules.min_players} to {rules.max_players} bots, and you named {len(bots)}."
        )
    for name in bots:
        try:
            find_bot(name)
        except BotError as error:
            raise click.UsageError(str(error)) from error


def _table(match: Match, lines: list[Standing]) -> Table:
    table = Table("Bot", title=f"{GAMES[match.game].name}: {match.games} games, seed {match.seed}")
    for heading in ("Wins", "Share", "95% interval", "Mean score"):
        table.add_column(heading, justify="right")
    for line in lines:
        low, high = line.interval_95
        figures = (f"{line.wins:.1f}", f"{line.win_share:.1%}", f"{low:.1%} to {high:.1%}")
        table.add_row(Text(line.bot), *figures, f"{line.mean_score:.1f}")
    return table
