"""Who has a table open, on the table's feed. It is also what makes this feed's reader count as there."""

from collections.abc import Iterator

from tableside.core import Json
from tableside.feeds import presence
from tableside.feeds.feed import Source

SCREEN = "screen"
"""Stands for any shared screen, such as a TV, among the players' ids."""


class PresenceSource(Source):
    """It does not watch the table. `WatchedTable` wakes its topic when the seats change hands."""

    key = "p"
    places = r"[0-9s]{0,16}"

    def open(self) -> None:
        self._table = self.hub.tables.take(self.subject)
        self._others = self.hub.presence.elsewhere.take(self.subject)
        self._counts_as: tuple[str, ...] = ()
        self.hub.presence.keep()

    def close(self) -> None:
        self._count_as(set())
        self.hub.presence.elsewhere.release(self.subject)
        self.hub.tables.release(self.subject)

    def topics(self) -> frozenset[str]:
        return frozenset({presence.topic(self.subject)})

    def news(self) -> Iterator[Json]:
        company, player = self._table.now().company, self.reader.player
        seated = {player.phone} if player and player.phone in company.phones else set()
        self._count_as(seated | {SCREEN} if self.reader.query["screen"] else seated)
        there = self._others.now().union(self.hub.presence.here(self.subject))
        seats = [seat for seat, phone in enumerate(company.phones) if phone in there]
        place = "".join(map(str, seats)) + "s" * (SCREEN in there)
        if place != self.place:
            self.place = place
            yield {"type": "presence", "seats": seats, **({"screen": True} if SCREEN in there else {})}

    def _count_as(self, visitors: set[str]) -> None:
        for visitor in visitors.difference(self._counts_as):
            self.hub.presence.arrive(self.subject, visitor)
        for visitor in set(self._counts_as) - visitors:
            self.hub.presence.leave(self.subject, visitor)
        self._counts_as = tuple(visitors)
