"""Which jobs may think for long. The others think briefly, so some of the pool is always about to be free."""

from collections.abc import Sequence
from typing import NamedTuple


class Thought(NamedTuple):
    kind: str
    owner: str | None
    background: bool = False


def has_room(thought: Thought, under_way: Sequence[Thought], processes: int) -> bool:
    """It must leave a process for quick moves, one for another kind of job, and one for another player."""
    if thought.background:
        return not under_way
    kind_is_served = any(other.kind == thought.kind for other in under_way)
    to_leave = 1 + kind_is_served + (thought in under_way)
    return len(under_way) + 1 + to_leave <= processes
