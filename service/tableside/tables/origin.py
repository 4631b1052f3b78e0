"""What a table needs to know of the room that it belongs to: who is in it, and who has the host's powers."""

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
    hosts_away_at: int
    """From when they all count as away, unless one is seen before."""

    @classmethod
    def of(cls, room_id: str, listed: Iterable[Member]) -> "Origin":
        present = [(each, each.person) for each in listed if each.person and each.role != "removed"]
        members = frozenset(member.id for member, _ in present if member.role == "member")
        hosts = [person for member, person in present if member.host]
        # A TV is always on, so it would keep the others waiting for ever.
        awaited = [host for host in hosts if host.id in members] or hosts
        return cls(
            room_id,
            members,
            frozenset(host.id for host in hosts),
            frozenset(id_ for _, person in present for id_ in (person.id, person.phone)),
            frozenset(host.phone for host in awaited),
            max((host.seen_at + AWAY_AFTER for host in awaited), default=0),
        )

    def has_powers(self, player: str | None, now: int) -> bool:
        return player in self.hosts or (player in self.members and self.hosts_away_at <= now)
