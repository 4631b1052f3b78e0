"""Whether one player keeps another away."""

from tableside.store import Session, invitations
from tableside.store.people import Player


def has_blocked(session: Session, player: Player, other: Player) -> bool:
    """A guest is no way round a block, on either side."""
    if player.phone == other.phone:
        return False
    blocked = (invitations.blocked_by(session, each) for each in {player.id, player.phone})
    return any(not {other.id, other.phone}.isdisjoint(ids) for ids in blocked)
