"""`tableside game`: begins a game of one's own, and checks it."""

import re
from concurrent.futures import ProcessPoolExecutor
from importlib.resources import files
from multiprocessing import get_context
from pathlib import Path
from string import Template

import click

from tableside.core import Json
from tableside.games import laws
from tableside.games.registry import GAMES, ID_PATTERN


@click.group()
def game() -> None:
    """Make a game of your own, and check it."""


@game.command()
@click.argument("name")
def new(name: str) -> None:
    """Make the folder NAME, with a small, whole game whose id is NAME."""
    if not re.fullmatch(ID_PATTERN, name):
        raise click.BadParameter(
            "Use up to 32 small letters, digits, - and _, and begin with a letter.", param_hint="NAME"
        )
    if name in GAMES:
        raise click.ClickException(f"A game with the id {name} is installed already.")
    words, module = re.findall("[a-z0-9]+", name), f"tableside_game_{name.replace('-', '_')}"
    blanks = {
        "id": name,
        "title": " ".join(words).capitalize(),
        "class_name": "".join(map(str.title, words)) + "Rules",
        "module": module,
        "distribution": "-".join(words),
    }
    made = {"game.py": f"{module}.py", "test_game.py": "test_game.py", "pyproject.toml": "pyproject.toml"}
    try:
        Path(name).mkdir()
        for source, target in made.items():
            template = (files("tableside.games") / "template" / f"{source}.in").read_text("utf-8")
            Path(name, target).write_text(Template(template).substitute(blanks), "utf-8")
    except OSError as error:
        raise click.ClickException(f"The folder {name} cannot be made: {error.strerror}.") from error
    click.echo(f"The rules are in {Path(name, module)}.py. Next:\n")
    click.echo(f"  pip install --editable ./{name}\n  tableside game check {name}\n  tableside serve")


@game.command()
@click.argument("game_id", metavar="ID")
@click.option(
    "--games", type=click.IntRange(1, 200), default=3, show_default=True, help="For each number of players."
)
def check(game_id: str, games: int) -> None:
    """Play seeded games of an installed game, and name the first law that it breaks."""
    if game_id not in GAMES:
        why = GAMES.left_out.get(game_id) or f"Those that are: {', '.join(GAMES)}."
        raise click.ClickException(f"The game {game_id} is not installed, or failed to load. {why}")
    try:
        laws.check(GAMES[game_id], games)
        with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
            laws.check_same_elsewhere(GAMES[game_id], elsewhere.submit(_sample_log, game_id).result())
    except laws.BrokenLaw as broken:
        click.echo(broken)
        raise SystemExit(1) from None
    click.echo(f"{GAMES[game_id].name} keeps the laws.")


def _sample_log(game_id: str) -> list[Json]:
    return laws.sample_log(GAMES[game_id])
