"""Who is woken when a table, or somebody at it, changes."""

from tableside.store import topics
from tableside.store.transaction import Transaction
from tableside.tables.rows import members
from tableside.tables.transactions import Change

TABLES_SHOWING_A_NAME = 250
"""All of a player's open tables, and those that ended last and may still be on a screen."""


def table_changed(tx: Transaction, change: Change) -> None:
    stored = change.stored
    players = {each for person in stored.people.values() for each in (person.id, person.phone)}
    tx.session.wake(topics.table(stored.id), news=change)
    tx.session.wake(*map(topics.player, players))


def profile_changed(tx: Transaction, player: str) -> None:
    """A name or picture is in no log, so changing or erasing it raises no table's version."""
    session = tx.session
    session.wake(topics.account(player))
    for position in members.page(session, player, members.TOP, TABLES_SHOWING_A_NAME):
        phones = members.phones(session, position.table_id)
        session.wake(topics.table(position.table_id), *map(topics.player, phones))
