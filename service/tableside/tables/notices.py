"""Notices for webhooks and push subscriptions, recorded in the transaction of the move that causes them."""

from collections.abc import Sequence

from tableside.games.protocol import Json
from tableside.store import Session
from tableside.tables.table import AnyTable


def record(
    session: Session, table_id: str, before: AnyTable, after: AnyTable, events: Sequence[Json]
) -> None:
    return
