"""Where `serve` last listened, for the commands that are run beside it without its flags."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import psutil

from tableside.settings import Settings

FILE = "listening.json"
_KEPT = ("host", "port", "tls_cert", "public_url", "shared_url")


def note(settings: Settings) -> None:
    kept = {name: getattr(settings, name) for name in _KEPT}
    # With PostgreSQL and Redis, there need be no data folder.
    with suppress(OSError):
        (settings.data / FILE).write_text(
            json.dumps({**kept, "version": version("tableside"), "pid": os.getpid()})
        )


def recall(settings: Settings) -> Settings:
    """A public URL that is set now goes before all that was noted."""
    noted = {} if settings.public_url else _noted(settings)
    return replace(settings, **{name: noted[name] for name in _KEPT if name in noted})


def running_version(settings: Settings) -> str | None:
    noted = _noted(settings)
    return str(noted["version"]) if "pid" in noted and psutil.pid_exists(noted["pid"]) else None


def _noted(settings: Settings) -> Any:
    try:
        return json.loads((settings.data / FILE).read_text())
    except (OSError, ValueError):
        return {}
