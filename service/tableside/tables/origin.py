"""What a table needs to know of the room that it belongs to: who is in it, and who its hosts are."""

from collections.abc import Iterable
from dataclasses import dataclass

from tableside.core.clock import MINUTE
from tableside.store.rooms import Member

AWAY_AFTER = 3 * MINUTE


@dataclass(frozen=True, slots=True)
class Origin:
    room_id: str
    members: frozenset[str]
    hosts: frozenset[str]
    insiders: frozenset[str]
    """Its members and hosts, and those whose phones they share. Nobody else learns of the room."""
    host_phones: frozenset[str]
    hosts_seen_at: int

    @classmethod
    def of(cls, room_id: str, listed: Iterable[Member]) -> "Origin":
        present = [(each, each.person) for each in listed if each.person and each.role != "removed"]
        members = frozenset(member.id for member, _ in present if member.role == "member")
        hosts = [(member, person) for member, person in present if member.host]
        # A TV is always on, so it would keep the others waiting for ever.
        awaited = [(member, person) for member, person in hosts if member.id in members] or hosts
        return cls(
            room_id,
            members,
            frozenset(member.id for member, _ in hosts),
            frozenset(id_ for _, person in present for id_ in (person.id, person.phone)),
            frozenset(person.phone for _, person in awaited),
            max((member.seen_at for member, _ in awaited), default=0),
        )

    @property
    def hosts_away_at(self) -> int:
        """From when they all count as away, unless one is seen before."""
        return self.hosts_seen_at + AWAY_AFTER
