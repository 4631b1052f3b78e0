"""Who may act for a room."""

from typing import Literal, get_args

from tableside.store.transaction import Actor
from tableside.tables.group import Group

RoomPower = Literal["choose_game", "add_bot", "seat", "start", "manage"]
RoomPlays = Literal["evening", "tournament", "league"]
_LENT_IN_A_ROOM: dict[RoomPlays, tuple[RoomPower, ...]] = {
    "evening": ("choose_game", "add_bot", "seat", "start"),
    "tournament": ("add_bot", "seat", "start"),
    # Its rounds start by themselves, so sitting a rival out could only cost them their games.
    "league": ("add_bot", "start"),
}
"""What the members need to play on now, while the hosts are away."""


def in_room(group: Group, plays: RoomPlays, actor: Actor, now: int) -> tuple[RoomPower, ...]:
    if actor.in_charge or actor.player in group.hosts:
        return get_args(RoomPower)
    return _LENT_IN_A_ROOM[plays] if actor.player in group.members and group.hosts_away_at <= now else ()
