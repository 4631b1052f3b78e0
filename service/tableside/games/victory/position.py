"""Victory in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tableside.core import Json
from tableside.games.wording import Wording


def position(view: Json, events: Sequence[Json], words: Wording) -> Iterator[str]:
    def played(cards: Sequence[Json]) -> str:
        return words.listed(f"{words.names[each['seat']]} {words.thing(each['card'])}" for each in cards)

    track = view["track"]
    yield words.say(
        "position.track",
        goal=track["goal"],
        victory=words.thing(track["victory_squares"]),
        red=words.thing(track["red_squares"]),
    )
    yield words.say("position.pawns", pawns=words.by_seat(view["pawns"]))
    yield words.say("position.scale", scale=words.thing(view["scale"][::-1]))
    this_deal = takewhile(lambda event: event["type"] != "cards_dealt", reversed(events))
    for trick in reversed([event for event in this_deal if event["type"] == "trick_won"]):
        yield words.say("position.taken", name=words.names[trick["seat"]], cards=played(trick["cards"]))
    yield words.say("position.trick", cards=played(view["trick"]))
    if view["hand"] is not None:
        yield words.say("position.hand", hand=words.thing(view["hand"]))
