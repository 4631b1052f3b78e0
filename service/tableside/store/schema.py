"""What all the database's tables share. Each feature declares its own, with times as milliseconds since
the epoch and JSON as text.

A column that holds the id of something says so with `names`, and one that ends its row's life says so with
`EXPIRES`. `cascade.py` and `expiry.py` go by that alone.
"""

from typing import Any

from sqlalchemy import MetaData

metadata = MetaData()

PLAYER, TABLE, ROOM = "players.id", "tables.id", "rooms.id"
EXPIRES = {"expires": True}


def names(*keys: str, outlasts: bool = False) -> dict[str, Any]:
    """A column's `info`. Its row is deleted with what it names, unless it outlasts that."""
    return {"names": keys, "outlasts": outlasts}
