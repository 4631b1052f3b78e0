"""A feed: the news of several sources, for one reader. It queues nothing, but looks when it is asked."""

import math
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, ClassVar, Self

import msgspec

from tableside.core import Json, clock
from tableside.core.features import Point
from tableside.feeds import cursors
from tableside.feeds.hub import Hub
from tableside.feeds.turns import Turns
from tableside.feeds.waiting import Wait
from tableside.identity import tokens
from tableside.identity.rows.people import Player
from tableside.network import Address
from tableside.store import commits, topics
from tableside.store.pacing import cooperatively

_COMMIT = "db"
"""Names the cursor's part that holds the newest commit of which the reader may have been told."""


@dataclass(frozen=True, slots=True)
class Reader:
    player: Player | None
    token: str
    address: Address
    """The server's, as this reader reaches it."""
    query: Mapping[str, Any]

    @property
    def viewer(self) -> str | None:
        return self.player.id if self.player else None


class Source(ABC):
    """One kind of news on one open feed. A feature subclasses this, and adds its class to a feed's point."""

    key: ClassVar[str]
    """Names its place in the cursor."""
    places: ClassVar[str]
    """The pattern of its places, which are made of letters, digits, dots and hyphens."""
    look_again_at: int | None = None
    """For news that comes with time, and that no commit wakes."""

    def __init__(self, hub: Hub, reader: Reader, subject: str, place: str | None) -> None:
        self.hub = hub
        self.reader = reader
        self.subject = subject
        """The id of the table, player or room whose feed this is."""
        self.place = place
        """What the reader has been told. None at first, unless they came with a cursor."""

    def open(self) -> None:  # noqa: B027
        """May refuse the request. `close` is called only if it does not."""

    def close(self) -> None: ...  # noqa: B027

    def in_turn(self) -> AbstractContextManager[None]:
        """For a look whose cost grows with all that the reader has. Yield no item within it."""
        player = self.reader.player
        return self.hub[Turns].taken_by(player.phone if player else "")

    def is_ahead(self) -> bool:
        """Whether the reader claims to know more than there is, in a way that no cursor vouches for."""
        return False

    @abstractmethod
    def topics(self) -> Collection[str]:
        """`news` is asked for at the start, when one of these is woken, and after it has changed them."""

    @abstractmethod
    def news(self) -> Iterator[Json | bytes]:
        """Each item after `place`, cut for the reader, who may take long over it: hold no session meanwhile.

        It moves `place` past an item before yielding it.
        """


PLAYER_FEED = Point[type[Source]]()
"""The kinds of news on a player's feed, in the order in which they are sent."""


class Feed:
    """Open within a `with` block. Thousands are open at once, so it keeps its topics in tuples."""

    def __init__(
        self, hub: Hub, kinds: Sequence[type[Source]], subject: str, reader: Reader, cursor: str | None
    ) -> None:
        places = cursors.decode(cursor)
        patterns = {_COMMIT: commits.PATTERN} | {kind.key: kind.places for kind in kinds}
        if not all(re.fullmatch(patterns[key], places[key]) for key in patterns.keys() & places):
            raise cursors.unreadable()
        self._hub = hub
        self._reader = reader
        self._place = "" if subject == reader.viewer else subject
        self._sources = [kind(hub, reader, subject, places.get(kind.key)) for kind in kinds]
        self._opened = 0
        self._commit = places.get(_COMMIT)
        self._gaps: int | None = None
        """The topics' count of gaps when the reader was last found not to be ahead."""
        self._has_told = self._has_slept = False
        self._signal = hub.database.topics.signal()
        self._watched: dict[Source, tuple[str, ...]] = {}
        self._account = _shared(map(topics.account, {p.id, p.phone} if (p := reader.player) else ()))

    def __enter__(self) -> Self:
        if self._reader.player:
            self._hub.last_seen.hold(self._reader.player, self._place)
        try:
            self._open_sources()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._hub.database.topics.aim(self._signal, ())
        self._close_sources()
        if self._reader.player:
            self._hub.last_seen.release(self._reader.player, self._place)

    @property
    def cursor(self) -> str:
        if self._has_told:
            self._commit, self._has_told = self._latest_commit(), False
        return cursors.encode([*((each.key, each.place) for each in self._sources), (_COMMIT, self._commit)])

    def news(self) -> Iterator[bytes]:
        """The JSON of each item that the reader lacks. It raises `bad_token` once their token is no good."""
        woken = self._signal.clear()
        if self._is_ahead():
            self._begin_again()
            items = self._items(woken)
            first = msgspec.json.decode(next(items, b'{"type": "reset"}'))
            items = chain([msgspec.json.encode({**first, "reset": True})], items)
        else:
            items = self._items(woken)
        for item in items:
            self._has_told = True
            yield item

    def _items(self, woken: topics.Woken) -> Iterator[bytes]:
        if not self._watched:
            self._watched = dict.fromkeys(self._sources, ())
            self._watch(self._sources)
            woken = dict.fromkeys(self._signal.topics)
        self._check_token(woken)
        now = clock.now()
        due = [
            source
            for source, watched in self._watched.items()
            if not woken.keys().isdisjoint(watched) or (source.look_again_at or now + 1) <= now
        ]
        while due:
            for source in due:
                for item in cooperatively(source.news()):
                    self._check_token(self._signal.woken)
                    yield item if isinstance(item, bytes) else msgspec.json.encode(item)
            due = self._watch(due)

    def sleep(self, wait: Wait, at_most: float = math.inf) -> bool:
        """Until there may be news. Returns False if the wait is over instead."""
        for source in self._sources:
            if source.look_again_at is not None:
                at_most = min(at_most, (source.look_again_at - clock.now()) / clock.SECOND)
        self._has_slept = True
        return wait.on(self._signal, at_most)

    def _open_sources(self) -> None:
        for source in self._sources:
            source.open()
            self._opened += 1

    def _close_sources(self) -> None:
        while self._opened:
            self._opened -= 1
            self._sources[self._opened].close()

    def _is_ahead(self) -> bool:
        """Whether the reader has been told of something that the store no longer has."""
        database = self._hub.database
        if self._gaps == database.topics.gaps:
            return False
        self._gaps = database.topics.gaps
        if self._commit:
            with database.read() as session:
                if commits.is_lost(session, self._commit):
                    return True
        return any(source.is_ahead() for source in self._sources)

    def _begin_again(self) -> None:
        self._close_sources()
        reader = replace(self._reader, query={**self._reader.query, "after": 0})
        self._sources = [type(each)(self._hub, reader, each.subject, None) for each in self._sources]
        self._watched = {}
        self._open_sources()

    def _latest_commit(self) -> str | None:
        """A feed that was woken has it at hand. A new one may have read what this process has yet to hear."""
        if self._has_slept and (heard := self._hub.database.topics.last_commit):
            return heard
        with self._hub.database.read() as session:
            return commits.latest(session)

    def _watch(self, sources: Sequence[Source]) -> list[Source]:
        """Returns the sources whose topics have changed, and so may have missed a wake-up."""
        changed = [source for source in sources if set(source.topics()) != set(self._watched[source])]
        if changed:
            self._watched |= {source: _shared(source.topics()) for source in changed}
            self._hub.database.topics.aim(self._signal, chain(self._account, *self._watched.values()))
        return changed

    def _check_token(self, woken: Mapping[str, object]) -> None:
        if woken and not woken.keys().isdisjoint(self._account):
            with self._hub.database.read() as session:
                tokens.recognise(session, self._reader.token)


def _shared(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(sys.intern, names))
