"""Players without a phone. They belong to the player whose phone they share, on all that player's devices."""

from tableside.core import Refusal, invalid
from tableside.core.codes import new_id
from tableside.identity import tokens
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.players import transfers
from tableside.store import Session

MOST_GUESTS = 50


def token_for(guest_id: str, device_token: str) -> str:
    return f"{device_token}{tokens.GUEST_MARK}{guest_id}"


def add(session: Session, owner_id: str, name: str, avatar: str | None, now: int) -> Player:
    _check_count(session, owner_id)
    owner = people.find(session, [owner_id])[owner_id]
    guest = Player(new_id(), name, avatar, owner_id, owner.away_until, seen_at=now)
    people.insert(session, guest)
    return guest


def adopt(session: Session, owner_id: str, token: str) -> tuple[Player, bool]:
    """Makes a guest of the player whose token this is. Also returns whether that is news."""
    player = tokens.find(session, token)
    if player and player.owner_id == owner_id:
        return player, False
    if not player or player.id == owner_id or player.owner_id:
        raise invalid("token", "Must be the token of another player, who is nobody's guest.")
    _check_count(session, owner_id)
    people.lock_at_once(session, player.id)
    if people.guests(session, player.id):
        raise invalid("token", "That player has guests of their own.")
    transfers.void_codes(session, player.id)
    people.make_guest(session, player.id, owner_id)
    return player, True


def _check_count(session: Session, owner_id: str) -> None:
    if len(people.guests(session, owner_id)) >= MOST_GUESTS:
        detail = f"You have {MOST_GUESTS} guests already. Delete one first."
        raise Refusal("too_many_guests", detail, limit=MOST_GUESTS)
