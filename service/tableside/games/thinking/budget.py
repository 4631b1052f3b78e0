"""How much a bot may think."""

import time
from collections.abc import Callable
from math import inf
from typing import Protocol

# The rest of the time is for the step that is under way, and for the answer's way back.
_SHARE_SPENT = 0.9


class Budget(Protocol):
    def allows_step(self) -> bool:
        """Asked before each step of a search."""

    def steps_left(self) -> float:
        """How many more steps there is room for, if each is like the one just made."""


class TimeBudget:
    """Starts when it is made, and refuses a step that would probably end too late."""

    def __init__(self, think_ms: int, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._last_asked = clock()
        self._end = self._last_asked + _SHARE_SPENT * think_ms / 1000

    def allows_step(self) -> bool:
        now = self._clock()
        last_step, self._last_asked = now - self._last_asked, now
        return now + last_step < self._end

    def steps_left(self) -> float:
        now = self._clock()
        last_step, self._last_asked = now - self._last_asked, now
        return (self._end - now) / last_step if last_step else inf


class StepBudget:
    """A fixed amount of search, which gives the same move on any machine."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def allows_step(self) -> bool:
        self._left -= 1
        return self._left >= 0

    def steps_left(self) -> float:
        return self._left
