"""What the features show of a player, and do when one changes or is deleted."""

from collections.abc import Callable, Collection

from tableside.core import Json
from tableside.core.features import Point
from tableside.identity.rows import people
from tableside.store import Session
from tableside.store.transaction import Transaction

OWN_FIELDS = Point[Callable[[Session, people.Player, int], Json]]()
"""Each adds fields to what a player reads about themselves."""
OWN_CHANGES = Point[Callable[[Transaction, Json], None]]()
"""Each takes its own fields from a player's changes to themselves."""
PROFILE_FOLLOWERS = Point[Callable[[Transaction, str], None]]()
"""Each follows a change of a player's name or picture, and their deletion."""
ERASERS = Point[Callable[[Transaction, Collection[str]], None]]()
"""What has to be done about a player and their guests besides deleting rows, in the order of the locks."""


def announce(tx: Transaction, player: str) -> None:
    for follow in tx.session.features[PROFILE_FOLLOWERS]:
        follow(tx, player)


def erase(tx: Transaction, player: str) -> None:
    """The caller has locked the player out."""
    guests = sorted(guest.id for guest in people.guests(tx.session, player))
    for guest in guests:
        people.lock_out(tx.session, guest)
    for each in (player, *guests):
        announce(tx, each)
    for eraser in tx.session.features[ERASERS]:
        eraser(tx, (player, *guests))
    for each in (*guests, player):
        people.erase(tx.session, each)
