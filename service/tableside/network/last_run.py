"""Where `serve` last listened, for the commands that are run beside it without its flags."""

import json
from contextlib import suppress
from dataclasses import replace

from tableside.settings import Settings

FILE = "listening.json"
_KEPT = ("host", "port", "tls_cert", "public_url", "shared_url")


def note(settings: Settings) -> None:
    # With PostgreSQL and Redis, there need be no data folder.
    with suppress(OSError):
        (settings.data / FILE).write_text(json.dumps({name: getattr(settings, name) for name in _KEPT}))


def recall(settings: Settings) -> Settings:
    """A public URL that is set now goes before all that was noted."""
    if not settings.public_url:
        with suppress(OSError, ValueError):
            noted = json.loads((settings.data / FILE).read_text())
            return replace(settings, **{name: noted[name] for name in _KEPT if name in noted})
    return settings
