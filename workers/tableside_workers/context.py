"""What a worker process works with."""

import os
from functools import cache

from tableside import app, store
from tableside.settings import Settings


@cache
def settings() -> Settings:
    return Settings.from_environment()


def database() -> store.Database:
    return _database_of(os.getpid())


@cache
def _database_of(process: int) -> store.Database:
    """Connections must not cross a fork, so each process of a pool opens its own."""
    return app.connect(settings().database_url)
