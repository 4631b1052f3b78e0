"""Blocks on the wire."""

from tableside.core.fields import (
    Answer,
    many,
    nested,
)
from tableside.players.schemas import Profile


class Blocked(Answer):
    players = many(nested(Profile))
