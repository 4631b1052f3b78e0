"""Horses in words."""

from collections.abc import Iterator, Sequence

from tableside.core import Json
from tableside.games.wording import Wording


def position(view: Json, events: Sequence[Json], words: Wording) -> Iterator[str]:
    yield words.say("position.round", round=view["round"])
    if view["dice"]:
        yield words.say("position.dice", dice=words.thing(view["dice"]), reveal_at=view["reveal_at"])
    yield words.say("position.middle", tiles=words.thing(view["middle"]))
    yield words.say("position.won", tiles=words.by_seat(map(words.thing, view["won"])))
    if view["grabbed"]:
        yield words.say("position.grabbed", names=words.listed(words.names[seat] for seat in view["grabbed"]))
