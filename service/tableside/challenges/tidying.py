"""What becomes of invitations when a player is deleted or blocked."""

from tableside.blocks.blocking import Block
from tableside.challenges.invitations import drop, turn_down
from tableside.challenges.rows import invitations
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.tidying import Tidying


def _tables_involving(session: Session, player: str) -> list[str]:
    return [invitation.table_id for invitation in invitations.involving(session, player)]


def _drop(tx: Transaction, table_id: str, player: str) -> None:
    for invitation in invitations.at_table(tx.session, table_id):
        if player in (invitation.sender_id, invitation.player_id):
            drop(tx, invitation)


def _unwelcome(session: Session, block: Block) -> list[invitations.Invitation]:
    return [
        each for each in invitations.waiting_for(session, block.blocker) if each.sender_id in block.kept_away
    ]


def _decline(tx: Transaction, table_id: str, block: Block) -> None:
    for invitation in _unwelcome(tx.session, block):
        if invitation.table_id == table_id:
            turn_down(tx, invitation)


def _regretted(session: Session, block: Block) -> list[invitations.Invitation]:
    """The blocked player could no longer accept these, so their lobbies would wait for ever."""
    return [
        each
        for each in invitations.waiting_for(session, block.blocked.phone)
        if each.sender_id in block.shielded
    ]


def _withdraw(tx: Transaction, table_id: str, block: Block) -> None:
    for invitation in _regretted(tx.session, block):
        if invitation.table_id == table_id:
            drop(tx, invitation)


DROPPING = Tidying(_tables_involving, _drop)
DECLINING = Tidying[Block](
    lambda session, block: (each.table_id for each in _unwelcome(session, block)), _decline
)
WITHDRAWING = Tidying[Block](
    lambda session, block: (each.table_id for each in _regretted(session, block)), _withdraw
)
