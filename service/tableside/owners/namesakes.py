"""The people at a table or in a room whom a newcomer might be."""

from collections.abc import Iterator
from typing import NamedTuple

from tableside.core import Json, Refusal
from tableside.core.codes import hashed
from tableside.identity.rows.people import Player
from tableside.identity.rows.sightings import AWAY_AFTER
from tableside.players.names import as_seen
from tableside.rooms import room
from tableside.rooms.rows import rooms
from tableside.store import Session
from tableside.tables import repository


class Candidate(NamedTuple):
    key: str
    """Stands for their id, which a table does not tell its spectators."""
    player: Player
    seen_at: int


def called(session: Session, place: str, name: str, now: int) -> list[Json]:
    return [
        {"key": key, "name": player.name, "avatar": player.avatar, "here": now - seen_at < AWAY_AFTER}
        for key, player, seen_at in _candidates(session, place)
        if as_seen(player.name).casefold() == as_seen(name).casefold()
    ]


def with_key(session: Session, place: str, key: str) -> Player:
    for candidate in _candidates(session, place):
        if candidate.key == key:
            return candidate.player
    raise Refusal("not_found", "That player is no longer there.")


def _candidates(session: Session, place: str) -> Iterator[Candidate]:
    """A guest has no device to sign in, and a program has its token."""
    for player, seen_at in _people(session, place):
        if not (player.owner_id or player.program):
            yield Candidate(hashed(f"{place}/{player.id}")[:16], player, seen_at)


def _people(session: Session, place: str) -> list[tuple[Player, int]]:
    if rooms.find(session, place):
        found = room.load(session, place)
        found.require_reader(None)
        return [(member.person, member.seen_at) for member in found.members if member.person]
    stored = repository.load(session, place)
    seated = (stored.people.get(seat.player or "") for seat in stored.table.seats)
    return [(person, stored.seen_at.get(person.id, 0)) for person in seated if person]
