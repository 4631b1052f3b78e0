"""Storage, on SQLite or PostgreSQL. Each feature brings its own rows."""

from tableside.core.features import Features
from tableside.store.database import Conflict, Database, Session, Unavailable

__all__ = ["Conflict", "Database", "Session", "Unavailable", "connect"]


def connect(url: str, features: Features) -> Database:
    """Connections open on first use. PostgreSQL's driver is an extra, so it is imported only if needed."""
    if url.startswith("sqlite"):
        from tableside.store.sqlite import SqliteDatabase

        return SqliteDatabase(url, features)
    from tableside.store.postgres import PostgresDatabase

    return PostgresDatabase(url, features)
