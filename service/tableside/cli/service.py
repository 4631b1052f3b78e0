"""`tableside service`: has the system keep `serve` running."""

import os
import sys
from pathlib import Path

import click

from tableside.cli import flags, service_managers
from tableside.cli.listener import check_certificate
from tableside.cli.sharing import find_tailscale
from tableside.settings import PREFIX, Settings

_FLAGS = ("DATA", "HOST", "PORT", "TLS_CERT", "TLS_KEY")
_PATHS = ("TLS_CERT", "TLS_KEY", "PWA_DIR")


@click.group()
def service() -> None:
    """Run `serve` at every start of the machine, as you."""


@service.command()
@flags.listening
@flags.data
@flags.share
@click.option("--print", "only_print", is_flag=True, help="Only show the unit.")
def install(share: bool, only_print: bool) -> None:
    """Start it now and from now on, with these flags and the TABLESIDE_ variables that are set."""
    manager, settings = service_managers.of_this_machine(), Settings.from_environment()
    check_certificate(settings)
    unit = manager.unit(*_how_to_serve(settings, share))
    if only_print:
        click.echo(unit, nl=False)
        return
    if os.geteuid() == 0 and "SUDO_USER" in os.environ:
        raise click.ClickException(
            "Run this without sudo, so that Tableside runs as you and finds your games."
        )
    if share:
        find_tailscale()
    manager.require_present()
    try:
        manager.file.parent.mkdir(parents=True, exist_ok=True)
        manager.file.touch(mode=0o600)  # A URL in it may hold a password.
        manager.file.write_text(unit)
    except OSError as error:
        raise click.ClickException(f"Cannot write {manager.file}: {error.strerror}") from error
    when = manager.enable()
    manager.restart()
    click.echo(f"Installed {manager.file}\n{when}\nGames are kept in the folder {settings.data}")
    click.echo("If Tableside also runs in a terminal, stop that one. `tableside doctor` shows the address.")


@service.command()
def uninstall() -> None:
    """Stop it, and start it no more. The games and backups stay."""
    manager = service_managers.of_this_machine()
    if not manager.file.exists():
        click.echo("The service is not installed.")
        return
    manager.disable()
    manager.file.unlink()
    click.echo("The service is gone. The games and backups are still in the data folder.")


@service.command()
def status() -> None:
    """Say whether it runs. It exits with 1 if not."""
    manager = _installed()
    is_running = manager.is_running()
    click.echo(f"The service is {'running' if is_running else 'installed, but not running'}.")
    click.echo(f"Its log: {manager.log}")
    sys.exit(0 if is_running else 1)


@service.command()
def stop() -> None:
    """Stop it until `restart`, or until the machine starts again."""
    _installed().stop()
    click.echo("The service has stopped.")


@service.command()
def restart() -> None:
    """Start it again, as after an upgrade or a restore."""
    _installed().restart()
    click.echo("The service is starting.")


def _installed() -> service_managers.Systemd | service_managers.Launchd:
    manager = service_managers.of_this_machine()
    if not manager.file.exists():
        click.echo("The service is not installed. `tableside service install` does that.")
        sys.exit(1)
    return manager


def _how_to_serve(settings: Settings, share: bool) -> tuple[list[str], dict[str, str]]:
    """The command and its environment. The service has neither this terminal's folder nor its variables."""
    given = {
        name.removeprefix(PREFIX): value.strip()
        for name, value in sorted(os.environ.items())
        if name.startswith(PREFIX) and value.strip()
    }
    given |= {name: str(Path(given[name]).absolute()) for name in _PATHS if name in given}
    given["DATA"] = str(settings.data)
    scheme, relative, path = settings.database_url.partition("sqlite:///")
    if relative and not scheme and not path.startswith("/"):
        raise click.ClickException(
            f"{PREFIX}DATABASE_URL must name its file in full, as sqlite:////path/file.db"
        )
    command = [sys.executable, "-P", "-m", "tableside", "serve"]
    for name in _FLAGS:
        if name in given:
            command += [f"--{name.lower().replace('_', '-')}", given.pop(name)]
    environment = {PREFIX + name: value for name, value in given.items()}
    if share:
        return [*command, "--share"], {**environment, "PATH": os.environ.get("PATH", os.defpath)}
    return command, environment
