"""The `tableside` command."""

import gc
import importlib
import sys

import click

from tableside.settings import BadSetting

# Commands are imported when they are run: most need only a small part of the package.
_MODULES = {
    "serve": "serve",
    "api": "api",
    "worker": "worker",
    "service": "service",
    "doctor": "doctor",
    "migrate": "upkeep",
    "check": "upkeep",
    "backup": "backups",
    "restore": "backups",
    "move-store": "backups",
    "verify": "verify",
    "arena": "arena",
    "bot": "bot",
    "game": "game",
    "admin": "admin",
}
_ON_WINDOWS = ("verify", "arena", "bot", "game")
"""The others need gunicorn, or the locks and sockets of the store. They cannot even be imported there."""


def _not_on_windows(name: str) -> click.Command:
    sentence = (
        f"`tableside {name}` needs Linux or macOS. On Windows, run it in WSL (`wsl --install`), or in Docker."
    )

    def refuse(**_: object) -> None:
        raise click.ClickException(sentence)

    anything = click.Argument(["anything"], nargs=-1, metavar="")
    return click.Command(
        name,
        {"ignore_unknown_options": True},
        refuse,
        [anything],
        help=sentence,
        short_help="Not on Windows: use WSL or Docker.",
    )


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        if sys.platform == "win32" and cmd_name not in _ON_WINDOWS:
            return _not_on_windows(cmd_name)
        module = importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name.replace("-", "_"))
        return command

    def invoke(self, ctx: click.Context) -> object:
        # Imports make many objects and no garbage. Looking for it often took a third of a command's start.
        gc.set_threshold(50_000)
        try:
            return super().invoke(ctx)
        except BadSetting as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tableside")
def main() -> None:
    """A referee for Horses, Kraby and Victory."""
