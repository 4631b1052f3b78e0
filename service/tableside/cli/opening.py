"""Opens the store for a command, and reports what is wrong with it in plain words."""

import importlib.util
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import click
from sqlalchemy.exc import ArgumentError

from tableside import store
from tableside.settings import Settings
from tableside.store import revisions


@contextmanager
def opened_store(settings: Settings) -> Iterator[store.Database]:
    if not settings.database_url.startswith("sqlite"):
        require_extra("psycopg", "postgres")
    try:
        database = store.connect(settings.database_url)
    except (ArgumentError, ValueError) as error:
        raise click.ClickException("TABLESIDE_DATABASE_URL is not a valid database URL.") from error
    try:
        with closing(database):
            yield database
    except revisions.WrongRevision as error:
        raise click.ClickException(str(error)) from error
    except (store.Unavailable, OSError) as error:
        raise click.ClickException(f"Cannot use the store at {database.url}: {error}") from error


def require_usable_store(settings: Settings) -> None:
    """A database that is down is no reason not to start: it may come back."""
    with opened_store(settings) as database, suppress(store.Unavailable):
        revisions.require_current(database)


def require_extra(module: str, extra: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise click.ClickException(
            f'This needs the "{extra}" extra. In the checkout: pip install ".[{extra}]"'
        )
