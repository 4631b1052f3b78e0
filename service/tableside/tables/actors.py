"""Who runs a use case."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Actor:
    player: str | None = None
    in_charge: bool = False
    """Whether it has the host's powers at any table that it acts on."""


SERVER = Actor(in_charge=True)
"""Due work, a room that runs its tables, or the operator."""
