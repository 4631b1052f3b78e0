"""Signing up, and being recognised again."""

import hmac
import secrets

from tableside.core import Json, Refusal
from tableside.core.codes import hashed, new_id
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.store import Session

GUEST_MARK = "."
"""A guest's token is the device's own, this, and the guest's id. So it lasts as long as the device's."""


def new_token(secret: str | None = None) -> str:
    """The same secret gives the same token, which lets a sign-up be repeated though no token is stored."""
    return hmac.new(secret.encode(), b"token", "sha256").hexdigest() if secret else secrets.token_hex(32)


def sign_up(session: Session, name: str, avatar: str | None, token: str, now: int) -> Player:
    player = Player(new_id(), name, avatar, owner_id=None, seen_at=now)
    people.insert(session, player)
    people.add_device(session, player.id, hashed(token))
    return player


def find(session: Session, token: str) -> Player | None:
    device, is_guest, guest_id = token.partition(GUEST_MARK)
    player = people.with_token(session, hashed(device))
    if player is None or not is_guest:
        return player
    return next((guest for guest in people.guests(session, player.id) if guest.id == guest_id), None)


def recognise(session: Session, token: str) -> Player:
    if (player := find(session, token)) is None:
        raise Refusal("bad_token", "This token is not known. The device may have been signed out.")
    return player


def profile(player: Player) -> Json:
    return {"id": player.id, "name": player.name, "avatar": player.avatar}
