"""Which changes of a room's tables are posted."""

from collections.abc import Iterator

from tableside.notifications import outbox, table_news
from tableside.notifications.outbox import GROUP_TYPES, News
from tableside.notifications.rows import endpoints
from tableside.rooms.rows import series
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.transactions import Change


def record(tx: Transaction, change: Change) -> None:
    """A follower. It comes after the one that keeps the room's rows up to date."""
    stored, after = change.stored, change.after
    if stored.group is None or (after.live and after.status == change.before.status):
        return
    listeners = endpoints.listening_to_group(tx.session, stored.group.id)
    for news, seat, occasion in _happenings(tx, change) if listeners else ():
        notice = outbox.about(stored, news, seat, after.last_at, None, occasion)
        for listener in listeners:
            if GROUP_TYPES[news] in outbox.types_wanted(listener.types, GROUP_TYPES.values()):
                outbox.put(tx.session, listener, notice)


def _happenings(tx: Transaction, change: Change) -> Iterator[tuple[News, int | None, object]]:
    was, status = change.before.status, change.after.status
    if (was, status) == ("lobby", "playing") and _opens_its_round(tx.session, change.stored.id):
        yield "round", None, ""
    for seat, occasion in table_news.turns_begun(tx, change):
        yield "turn", seat, occasion
    if status == "finished" and was != status:
        yield "end", None, ""


def _opens_its_round(session: Session, table_id: str) -> bool:
    row = series.table(session, table_id)
    tables = series.rounds(session, row.series_id, row.round, row.round) if row else []
    return [table.table_id for table in tables if table.has_begun] == [table_id]
