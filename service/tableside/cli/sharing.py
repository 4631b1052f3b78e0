"""`serve --share`: Tailscale's Funnel brings requests from a lasting public name to a port of their own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import click

from tableside.cli.listener import BACKLOG
from tableside.cli.supervisor import Child
from tableside.settings import PREFIX, Settings

MAC_APP = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
STATUS_SECONDS = 10
REFUSAL_SECONDS = 1.5
"""Tailscale refuses at once, and otherwise runs until it is stopped."""
RETRY_SECONDS = 4


class Tunnel(NamedTuple):
    listener: socket.socket
    funnel: Child


@contextmanager
def tunnel(settings: Settings) -> Iterator[Tunnel]:
    """Opens it, and puts what the server must know of it into the environment."""
    if settings.public_url or settings.trusted_proxies:
        raise click.ClickException(
            f"--share takes the place of a proxy. Unset {PREFIX}PUBLIC_URL and {PREFIX}TRUSTED_PROXIES, "
            "or leave --share out."
        )
    program = find_tailscale()
    name = _public_name(program)
    listener = socket.create_server(("127.0.0.1", 0), backlog=BACKLOG)
    port = listener.getsockname()[1]
    shared = {"SHARED_URL": f"https://{name}", "TUNNEL_PORT": str(port), "ACCESS": "invited"}
    os.environ.update({PREFIX + setting: value for setting, value in shared.items()})
    target = f"https+insecure://127.0.0.1:{port}" if settings.tls_cert else str(port)
    funnel = Child("funnel", _run_funnel, [program, "funnel", target], pause_seconds=RETRY_SECONDS)
    try:
        if funnel.fails_within(REFUSAL_SECONDS):
            raise click.ClickException(
                "Tailscale would not share this server, for the reason above. If it denies access, run this "
                "once: sudo tailscale set --operator=$USER"
            )
        yield Tunnel(listener, funnel)
    finally:
        funnel.ask_to_stop()
        funnel.kill(not_before=time.monotonic() + REFUSAL_SECONDS)


def find_tailscale() -> str:
    if program := shutil.which("tailscale") or shutil.which(MAC_APP):
        return program
    raise click.ClickException(
        "--share needs Tailscale, which is not installed. Get it at https://tailscale.com/download"
    )


def _public_name(program: str) -> str:
    status = _status(program)
    machine = status.get("Self") or {}
    if (state := status.get("BackendState", "Running")) != "Running":
        raise click.ClickException(f"Tailscale is not connected ({state}). Sign in with: tailscale up")
    if not (name := str(machine.get("DNSName") or "").rstrip(".")):
        raise click.ClickException(
            "Tailscale has no name for this machine. Turn on MagicDNS at https://login.tailscale.com/admin/dns"
        )
    if "funnel" not in (machine.get("CapMap") or ["funnel"]):
        click.echo(
            "Nothing is shared until you allow Funnel for this machine, at the link that Tailscale prints."
        )
    return name.lower()


def _status(program: str) -> dict[str, Any]:
    try:
        answer = subprocess.run(
            [program, "status", "--json"], capture_output=True, text=True, timeout=STATUS_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise click.ClickException(f"Tailscale does not answer: {error}") from error
    try:
        return dict(json.loads(answer.stdout))
    except (ValueError, TypeError) as error:
        said = (answer.stderr or answer.stdout).strip()
        raise click.ClickException(
            f"Tailscale is not running. Start it, and try again. It said: {said}"
        ) from error


def _run_funnel(command: list[str]) -> None:
    """In the foreground, where the sharing ends with the command, however that ends."""
    funnel = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    signal.signal(signal.SIGTERM, lambda *_: funnel.terminate())
    sys.exit(funnel.wait())
