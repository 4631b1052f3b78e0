"""Blocking a player, which also takes away what of theirs has reached the blocker already."""

from collections.abc import Collection
from typing import NamedTuple

from tableside.core import Json, Refusal
from tableside.core.features import Point
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.identity.tokens import profile
from tableside.players import reach
from tableside.players.rows import blocks
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables import play, seats
from tableside.tables.rows import members
from tableside.tables.tidying import Tidying, tidy
from tableside.tables.transactions import locked_table

MOST_BLOCKS = 500


class Block(NamedTuple):
    blocker: str
    blocked: Player
    shielded: set[str]
    """The blocker and their guests."""
    kept_away: set[str]
    """Everybody on the blocked player's phone."""


AFTER_BLOCK = Point[Tidying[Block]]()


def block(tx: Transaction, player: str) -> None:
    session = tx.session
    if player == tx.player or not people.keep(session, player):
        raise Refusal("not_found", "There is no such other player.")
    earlier = blocks.made_by(session, tx.player)
    if player in earlier:
        return
    if len(earlier) >= MOST_BLOCKS:
        raise Refusal("too_many_blocks", f"You have blocked {MOST_BLOCKS} players.", limit=MOST_BLOCKS)
    blocks.add(session, tx.player, player)
    blocked = people.find(session, [player])[player]
    made = Block(tx.player, blocked, _with_guests(session, tx.player), _with_guests(session, blocked.phone))
    tidy(tx, AFTER_BLOCK, [made])


def unblock(tx: Transaction, player: str) -> None:
    blocks.lift(tx.session, tx.player, player)


def listed(session: Session, player: str) -> list[Json]:
    return list(map(profile, people.find(session, blocks.made_by(session, player)).values()))


def _with_guests(session: Session, player: str) -> set[str]:
    return {player, *(guest.id for guest in people.guests(session, player))}


def _shared_tables(session: Session, made: Block) -> set[str]:
    def open_tables(players: Collection[str]) -> set[str]:
        return {table_id for player in players for table_id in members.open_tables(session, player)}

    return open_tables(made.shielded) & open_tables(made.kept_away)


def _part(tx: Transaction, table_id: str, made: Block) -> None:
    """The blocker leaves a lobby. One who hosts it without a seat cannot, so then the blocked player does."""
    play.drop_unwelcome_takeback(tx, table_id)
    stored = locked_table(tx, table_id)
    if stored.table.status != "lobby" or reach.may_reach(tx.session, made.blocked, *stored.people.values()):
        return
    is_screen = stored.table.host in made.shielded and stored.table.seat_of(stored.table.host) is None
    for seat in stored.table.seats:
        if seat.player in (made.kept_away if is_screen else made.shielded):
            seats.leave_for_good(tx, table_id, seat.player)


PARTING = Tidying(_shared_tables, _part)
