"""How a feature joins the app: it adds things at extension points, which the layers below it declare."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

Thing = TypeVar("Thing")


class Order(IntEnum):
    """Within one of these, things keep the order of their features."""

    FIRST = -1
    ANY = 0
    LAST = 1


class Extension(NamedTuple):
    point: "Point[Any]"
    things: Sequence[Any]
    order: Order


class Point(Generic[Thing]):
    """An extension point. Call it to say what a feature adds there."""

    def __call__(self, *things: Thing, order: Order = Order.ANY) -> Extension:
        return Extension(self, things, order)


class Feature:
    def __init__(self, *extensions: Extension) -> None:
        self.extensions = extensions


class Features:
    """What a list of features adds at each point."""

    def __init__(self, features: Iterable[Feature] = ()) -> None:
        self._at: defaultdict[Point[Any], tuple[Any, ...]] = defaultdict(tuple)
        extensions = (extension for feature in features for extension in feature.extensions)
        for point, things, _ in sorted(extensions, key=lambda extension: extension.order):
            self._at[point] += tuple(things)

    def __getitem__(self, point: Point[Thing]) -> tuple[Thing, ...]:
        return self._at[point]
