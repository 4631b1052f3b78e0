"""Which jobs may search for long. The others search briefly, so some of the pool is always nearly free."""

from collections.abc import Sequence
from typing import NamedTuple


class Search(NamedTuple):
    kind: str
    owner: str | None


def has_room(search: Search, under_way: Sequence[Search], processes: int) -> bool:
    """It must leave a process for quick moves, one for another kind of job, and one for another owner."""
    kind_is_served = any(other.kind == search.kind for other in under_way)
    to_leave = 1 + kind_is_served + (search in under_way)
    return len(under_way) + 1 + to_leave <= processes
