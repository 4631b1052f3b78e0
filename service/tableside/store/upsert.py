"""Core has no upsert that compiles for both back ends, but they spell it alike."""

from collections.abc import Collection

from sqlalchemy import Table, TextClause, text


def upsert_row(table: Table, adding: Collection[str] = ()) -> TextClause:
    """It takes every column as a parameter. Those in `adding` are added to what the row held."""
    names, key = table.columns.keys(), table.primary_key.columns.keys()
    changes = (
        f"{name} = excluded.{name}" + (f" + {table.name}.{name}" if name in adding else "")
        for name in names
        if name not in key
    )
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {', '.join(changes)}"
    )
