"""`tableside bot`: put an arena bot online."""

import logging
import secrets
from pathlib import Path

import click

from tableside.bots.arena.entrants import BotError, find_bot
from tableside.cli import flags
from tableside.client import ApiError, ClientError
from tableside.core.codes import hashed
from tableside.games.registry import GAMES
from tableside.online import OnlineBot
from tableside.settings import Settings


def _games(_: click.Context, __: click.Parameter, listed: str) -> list[str]:
    games = list(dict.fromkeys(game.strip().lower() for game in listed.split(",") if game.strip()))
    if not games or set(games) - GAMES.keys():
        raise click.BadParameter(f"Choose from {', '.join(GAMES)}, with commas between.")
    return games


@click.command()
@click.argument("function", metavar="MODULE:CALLABLE")
@click.option("--url", required=True, help="The server's address.")
@click.option("--name", required=True, help="What the players see.")
@click.option(
    "--games", default=",".join(GAMES), callback=_games, show_default=True, help="Those that it plays."
)
@click.option("--invitation", metavar="CODE", help="For its first time on a server that is by invitation.")
@flags.data
def bot(function: str, url: str, name: str, games: list[str], invitation: str | None) -> None:
    """Put a bot of the arena online, as a listed program that accepts invitations.

    It is the same player each time for one server and name: its secret is kept in the data folder.
    """
    if not url.startswith(("http://", "https://")):
        raise click.BadParameter("Must start with http:// or https://.", param_hint="--url")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    kept_in = Settings.from_environment().data / "bots" / hashed(f"{url.rstrip('/')} {name}")[:32]
    try:
        OnlineBot(find_bot(function), url, name, games, _secret(kept_in)).run(invitation)
    except ApiError as error:
        raise click.ClickException(f"The server refused: {error.detail}") from error
    except (BotError, ClientError, OSError) as error:
        raise click.ClickException(str(error)) from error


def _secret(file: Path) -> str:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.touch(mode=0o600)
    if not file.read_text():
        file.write_text(secrets.token_hex(32))
    return file.read_text().strip()
