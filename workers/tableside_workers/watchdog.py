"""Finds out that a worker's pool has stopped.

It counts its own looks rather than the time, so a machine that has slept does not take that for a stall.
"""

from collections.abc import Collection

STUCK_TASK_FACTOR = 10


class Watchdog:
    def __init__(self, most_looks: int) -> None:
        self._most_looks = most_looks
        self._ages: dict[str, int] = {}
        self._ended = 0
        self._looks_without_end = 0

    def finds_stall(self, task_ids: Collection[str], ended: int, *, is_computing: bool = False) -> bool:
        """Whether tasks are in hand and the count of those ended stands still, or one is far too old.

        A pool that is computing, or waiting for a core, is only slow: a restart would slow it more.
        """
        stands_still = bool(self._ages and task_ids) and ended == self._ended and not is_computing
        self._looks_without_end = self._looks_without_end + 1 if stands_still else 0
        self._ended = ended
        self._ages = {task_id: self._ages.get(task_id, 0) + 1 for task_id in task_ids}
        oldest = max(self._ages.values(), default=0)
        return self._looks_without_end >= self._most_looks or oldest > STUCK_TASK_FACTOR * self._most_looks
