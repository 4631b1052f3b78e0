"""How long work tells whoever waits how far it has come."""

from collections.abc import Callable

Meter = Callable[[str, int, int], None]
"""Takes the name of a step, how much of it is done, and how much there is."""


def unseen(step: str, done: int, total: int) -> None:
    pass
