"""What was said by a player who is deleted or blocked no longer waits to be read."""

from tableside.blocks.blocking import Block
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.tidying import Tidying
from tableside.tables.transactions import locked_table
from tableside.talk.messages import recount
from tableside.talk.nudges import topic
from tableside.talk.rows import messages, nudges


def _unsay(tx: Transaction, table_id: str, player: str) -> None:
    messages.unsay(tx.session, table_id, player)
    recount(tx, locked_table(tx, table_id))


def _tables_that_call(session: Session, block: Block) -> set[str]:
    nudged = {nudge.table_id for nudge in nudges.heard_while_to_move(session, block.blocker)}
    return nudged | messages.tables_with_unread(session, block.blocker)


def _quieten(tx: Transaction, table_id: str, block: Block) -> None:
    recount(tx, locked_table(tx, table_id))
    tx.session.wake(*map(topic, block.shielded))


UNSAYING = Tidying(messages.tables_written_at, _unsay)
QUIETENING = Tidying(_tables_that_call, _quieten)
