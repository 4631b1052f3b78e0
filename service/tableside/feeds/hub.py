"""What the feeds of one API process share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from tableside.identity.last_seen import LastSeen
from tableside.store import Database

Part = TypeVar("Part")


class Hub:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.last_seen = LastSeen(database)
        self._parts: dict[Callable[[Database], Any], Any] = {}

    def __getitem__(self, make: Callable[[Database], Part]) -> Part:
        """This process's one such thing, which is made when it is first asked for."""
        if make not in self._parts:
            self._parts[make] = make(self.database)
        return cast(Part, self._parts[make])
