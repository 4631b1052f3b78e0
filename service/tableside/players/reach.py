"""Whether one player may reach another. Every way of doing so asks here, and nothing else reads the blocks.

A block covers the blocked player's whole phone, since guests cost nothing to make. It shields the blocker,
and the guests on their phone.
"""

from collections.abc import Callable, Iterable

from tableside.core.features import Point
from tableside.identity.rows.people import Player
from tableside.players.rows import blocks
from tableside.store import Session

ACQUAINTANCES = Point[Callable[[Session, str, str], bool]]()
"""Each is one way in which the first player may know the second, and so invite them."""


def shielded_from(session: Session, sender: Player) -> set[str]:
    """The players who have blocked the sender. Nobody is shielded from their own phone."""
    return blocks.against_phone(session, sender.phone)


def reachable(session: Session, sender: Player, others: Iterable[Player]) -> list[Player]:
    shielded = shielded_from(session, sender)
    return [
        other
        for other in others
        if other.phone == sender.phone or shielded.isdisjoint((other.id, other.phone))
    ]


def may_reach(session: Session, sender: Player, *others: Player) -> bool:
    """Whether what the sender does may reach every one of the others."""
    return len(reachable(session, sender, others)) == len(others)


def get_along(session: Session, one: Player, other: Player) -> bool:
    return may_reach(session, one, other) and may_reach(session, other, one)
