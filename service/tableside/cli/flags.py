"""Flags that override settings. They go into the environment, so that child processes inherit them."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

import click

from tableside.settings import DEFAULT_PORT, PREFIX

Command = TypeVar("Command", bound=Callable[..., Any])


def _override(_: click.Context, flag: click.Parameter, value: object) -> None:
    if value is not None:
        os.environ[f"{PREFIX}{str(flag.name).upper()}"] = str(value)


def _setting(name: str, **details: Any) -> Callable[[Command], Command]:
    return click.option(name, expose_value=False, callback=_override, **details)


def data(command: Command) -> Command:
    folder = click.Path(file_okay=False)
    return _setting("--data", type=folder, help="Where games are kept.  [default: your data folder]")(command)


def listening(command: Command) -> Command:
    pem = click.Path(exists=True, dir_okay=False)
    for flag in (
        _setting("--tls-key", type=pem, help="The certificate's private key, in PEM."),
        _setting("--tls-cert", type=pem, help="Serve HTTPS with this certificate, in PEM."),
        _setting("--port", type=click.IntRange(0, 65535), metavar="PORT", help=f"[default: {DEFAULT_PORT}]"),
        _setting("--host", metavar="ADDRESS", help="The address to listen on.  [default: all, 0.0.0.0]"),
    ):
        command = flag(command)
    return command


share = click.option(
    "--share",
    is_flag=True,
    help="Also serve on a lasting public HTTPS name, by invitation. It needs Tailscale.",
)
