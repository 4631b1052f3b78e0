"""Where a feature adds a check and a rebuild for the rows that it derives from others."""

from collections.abc import Callable, Iterable

from tableside.core.features import Point
from tableside.store.database import Database

CHECKS = Point[Callable[[Database], Iterable[str]]]()
REBUILDERS = Point[Callable[[Database], None]]()
