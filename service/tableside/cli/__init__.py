"""The `tableside` command."""

import gc
import importlib

import click

from tableside.settings import BadSetting

# Commands are imported when they are run: most need only a small part of the package.
_MODULES = {
    "serve": "serve",
    "api": "api",
    "worker": "worker",
    "migrate": "upkeep",
    "check": "upkeep",
    "backup": "upkeep",
    "verify": "verify",
    "arena": "arena",
    "bot": "bot",
    "game": "game",
    "admin": "admin",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.{_MODULES[cmd_name]}"), cmd_name
        )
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
