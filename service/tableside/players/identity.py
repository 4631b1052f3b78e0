"""Signing up, and being recognised again."""

import secrets

from tableside.core import Refusal
from tableside.core.codes import hashed, new_id
from tableside.store import Session, people
from tableside.store.people import Player


def sign_up(session: Session, name: str, now: int) -> tuple[Player, str]:
    player = Player(new_id(), name)
    people.insert(session, player, now)
    return player, add_device(session, player.id)


def add_device(session: Session, player_id: str) -> str:
    """Returns the device's token. Only its hash is kept."""
    token = secrets.token_hex(32)
    people.add_device(session, player_id, hashed(token))
    return token


def recognise(session: Session, token: str) -> Player:
    player = people.with_token(session, hashed(token))
    if player is None:
        raise Refusal("bad_token", "This token is not known. The device may have been signed out.")
    return player
