"""Finds out that a worker's pool has stopped.

It counts its own looks rather than the time, so a machine that has slept does not take that for a stall.
"""

from collections.abc import Collection

STUCK_TASK_FACTOR = 10


class Watchdog:
    def __init__(self, most_looks: int) -> None:
        self._most_looks = most_looks
        self._ages: dict[str, int] = {}
        self._looks_without_end = 0

    def finds_stall(self, task_ids: Collection[str]) -> bool:
        """Whether none of the tasks in hand has ended lately, or one has been there far too long."""
        one_ended = not self._ages or any(task_id not in task_ids for task_id in self._ages)
        self._looks_without_end = 0 if one_ended else self._looks_without_end + 1
        self._ages = {task_id: self._ages.get(task_id, 0) + 1 for task_id in task_ids}
        oldest = max(self._ages.values(), default=0)
        return self._looks_without_end >= self._most_looks or oldest > STUCK_TASK_FACTOR * self._most_looks
