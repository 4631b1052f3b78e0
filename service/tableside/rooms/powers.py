"""Who may act for a room."""

from typing import Literal, NamedTuple, get_args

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


class Standpoint(NamedTuple):
    """All that a room's view and its powers go by. Those who share one are sent the same bytes."""

    is_host: bool = False
    is_member: bool = False
    is_insider: bool = False
    is_removed: bool = False

    @classmethod
    def of(cls, group: Group, player: str | None) -> "Standpoint":
        return cls(*(player in some for some in (group.hosts, group.members, group.insiders, group.removed)))


def in_room(standpoint: Standpoint, plays: RoomPlays, *, hosts_away: bool) -> tuple[RoomPower, ...]:
    if standpoint.is_host:
        return get_args(RoomPower)
    return _LENT_IN_A_ROOM[plays] if standpoint.is_member and hosts_away else ()
