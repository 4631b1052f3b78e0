"""One object for each id, for as long as any feed uses it."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar


class Closable(Protocol):
    def close(self) -> None: ...


Thing = TypeVar("Thing", bound=Closable)


class Shared(Generic[Thing]):
    def __init__(self, make: Callable[[str], Thing]) -> None:
        self._make = make
        self._lock = threading.Lock()
        self._things: dict[str, Thing] = {}
        self._users: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._things)

    def get(self, key: str) -> Thing | None:
        return self._things.get(key)

    def take(self, key: str) -> Thing:
        with self._lock:
            if key not in self._things:
                self._things[key] = self._make(key)
            self._users[key] += 1
            return self._things[key]

    def release(self, key: str) -> None:
        with self._lock:
            self._users[key] -= 1
            if not self._users[key]:
                del self._users[key]
                self._things.pop(key).close()


class Holding(Generic[Thing]):
    """The shared things that one feed uses, whose ids change as it goes."""

    def __init__(self, shared: Shared[Thing]) -> None:
        self._shared = shared
        self.things: dict[str, Thing] = {}

    def hold(self, keys: Sequence[str]) -> None:
        """Just these, in this order."""
        earlier = self.things
        self.things = {key: earlier.pop(key, None) or self._shared.take(key) for key in keys}
        for key in earlier:
            self._shared.release(key)
