"""What a table needs to know of a group that it belongs to, such as a room: who is in it, and who leads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tableside.core.features import Point
from tableside.identity.rows.sightings import AWAY_AFTER
from tableside.store import Session
from tableside.store.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    topic: str
    """It is woken when the members or the hosts change."""
    members: frozenset[str]
    hosts: frozenset[str]
    insiders: frozenset[str]
    """Its members and hosts, and those whose phones they share. Nobody else learns of the group."""
    host_phones: frozenset[str]
    hosts_seen_at: int
    seen_at: Mapping[str, int]
    removed: frozenset[str]

    @property
    def hosts_away_at(self) -> int:
        """From when they all count as away, unless one is seen before."""
        return self.hosts_seen_at + AWAY_AFTER


GROUPS = Point[Callable[[Session, str], Group]]()
"""Loads a group by its id."""

SEAT_TAKERS = Point[Callable[[Transaction, str, int], None]]()
"""Each is told that the acting player is about to be handed this table's seat, before the table is locked."""
