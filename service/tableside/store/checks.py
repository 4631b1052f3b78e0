"""For what a feature derives from other rows: naming its faults, and making it afresh."""

from collections.abc import Callable, Iterable

from tableside.core.features import Point
from tableside.store.database import Database

CHECKS = Point[Callable[[Database], Iterable[str]]]()
REBUILDERS = Point[Callable[[Database], None]]()
