"""Who has a table open, on the table's feed. It is also what makes this feed's reader count as there."""

from collections.abc import Iterable, Iterator
from zlib import crc32

from tableside.core import Json
from tableside.feeds.hub import Hub
from tableside.store import Session
from tableside.tables.rows import visits
from tableside.tables.sources import visitors
from tableside.tables.sources.table import AtTable
from tableside.tables.sources.visitors import Presence

SCREEN = "screen"
"""Stands for any shared screen, such as a TV, among the players' ids."""
_NAMED = f"{SCREEN}:"
MOST_SCREENS = 3
"""Among more, a stranger's could be mistaken for the players' own, so none is listed."""


def screens_at(hub: Hub, session: Session, table_id: str, now: int) -> list[str]:
    """The ids of the screens that watch a table with a token, and so can be told of its room."""
    elsewhere = visits.elsewhere(session, table_id, hub.database.topics.process_id, now)
    return _screens(elsewhere.union(hub[Presence].here(table_id)))


def _screens(visitors: Iterable[str]) -> list[str]:
    return sorted(each.removeprefix(_NAMED) for each in visitors if each.startswith(_NAMED))


class PresenceSource(AtTable):
    """It does not watch the table. `TableCache` wakes its topic when the seats change hands."""

    key = "p"
    places = r"[0-9s]{0,16}(-[0-9a-f]{8})?"

    def open(self) -> None:
        super().open()
        self._others = self.hub[Presence].elsewhere.take(self.subject)
        self._counts_as: tuple[str, ...] = ()
        self.hub[Presence].keep()

    def close(self) -> None:
        self._count_as(set())
        self.hub[Presence].elsewhere.release(self.subject)
        super().close()

    def topics(self) -> frozenset[str]:
        return frozenset({visitors.topic(self.subject)})

    def news(self) -> Iterator[Json]:
        audience, player = self._table.now().audience, self.reader.player
        seated = {player.phone} if player and player.phone in audience.phones else set()
        screen = {SCREEN, _NAMED + player.id} if player and not seated else {SCREEN}
        self._count_as(seated | screen if self.reader.query["screen"] else seated)
        there = self._others.now().union(self.hub[Presence].here(self.subject))
        seats = [seat for seat, phone in enumerate(audience.phones) if phone in there]
        item: Json = {"type": "presence", "seats": seats}
        place = "".join(map(str, seats))
        if SCREEN in there:
            item["screen"], place = True, f"{place}s"
        if seated and 0 < len(screens := _screens(there)) <= MOST_SCREENS:
            item["screens"], place = screens, f"{place}-{crc32(''.join(screens).encode()):08x}"
        if place != self.place:
            self.place = place
            yield item

    def _count_as(self, visitors: set[str]) -> None:
        for visitor in visitors.difference(self._counts_as):
            self.hub[Presence].arrive(self.subject, visitor)
        for visitor in set(self._counts_as) - visitors:
            self.hub[Presence].leave(self.subject, visitor)
        self._counts_as = tuple(visitors)
