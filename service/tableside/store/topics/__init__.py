"""Wakes whoever waits for something that a transaction has changed, in any process.

A wake-up only says "look again", and may come for no reason. The database stays the one source of truth.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

log = logging.getLogger(__name__)
RECONNECT_SECONDS = 0.5

Woken = dict[str, object]
"""Topics, each with the news that came with it. That is None unless the topic was woken just once, and
by this process."""


def table(table_id: str) -> str:
    return f"table:{table_id}"


def player(player_id: str) -> str:
    """Anything that is listed for a player, such as one of their tables."""
    return f"player:{player_id}"


def account(player_id: str) -> str:
    """A player's name, picture or devices. It is woken rarely, so tokens are checked again on it."""
    return f"account:{player_id}"


def gather(woken: Woken, more: Mapping[str, object]) -> None:
    for topic, news in more.items():
        woken[topic] = None if topic in woken else news


def channel(topic: str) -> str:
    """A process hears only the channels that it watches. All `kind:id` topics share one, and so keep their
    order. A topic with a bare name has its own, so that a worker can wait for it undisturbed."""
    return "changes" if ":" in topic else topic


class Signal:
    """Used like a `threading.Event`. It also knows which of its topics set it."""

    __slots__ = ("_event", "_lock", "topics", "woken")

    def __init__(self, lock: AbstractContextManager[object]) -> None:
        self._event = threading.Event()
        self._lock = lock
        self.topics: tuple[str, ...] = ()
        self.woken: Woken = {}

    def wait(self, timeout: float | None = None) -> bool:
        return self._event.wait(timeout)

    def is_set(self) -> bool:
        return self._event.is_set()

    def set(self) -> None:
        self._event.set()

    def clear(self) -> Woken:
        """Returns what was woken since it was last cleared."""
        with self._lock:
            self._event.clear()
            woken, self.woken = self.woken, {}
        return woken


class Topics:
    def __init__(self, listen: Callable[[str], None]) -> None:
        self.process_id = os.urandom(8).hex()
        """Marks this process's own wake-ups, which it need not hear a second time."""
        self.last_commit: str | None = None
        """The id of the last commit that this process has made or heard of, since the last gap."""
        self.gaps = 0
        """Rises whenever wake-ups may have been missed. The store may even have been restored meanwhile."""
        self.closed = False
        self._listen = listen
        self._lock = threading.Lock()
        self._signals: dict[str, list[Signal]] = {}
        self._channels: set[str] = set()

    @contextmanager
    def watch(self, *topics: str) -> Iterator[Signal]:
        """A signal that is set after each commit that wakes one of the topics. Read after entering."""
        signal = self.signal()
        self.aim(signal, topics)
        try:
            yield signal
        finally:
            self.aim(signal, ())

    def signal(self) -> Signal:
        """One that outlives a block. It watches nothing until it is aimed."""
        return Signal(self._lock)

    def aim(self, signal: Signal, topics: Iterable[str]) -> None:
        """Changes what a signal watches."""
        wanted = set(map(sys.intern, topics))
        with self._lock:
            for topic in set(signal.topics) - wanted:
                self._signals[topic].remove(signal)
                if not self._signals[topic]:
                    del self._signals[topic]
            for topic in wanted.difference(signal.topics):
                self._signals.setdefault(topic, []).append(signal)
            signal.topics = tuple(wanted)
            unheard = set(map(channel, wanted)) - self._channels
            self._channels |= unheard
        for name in unheard:
            threading.Thread(target=self._keep_listening, args=[name], name=name, daemon=True).start()

    def announce(self, woken: Mapping[str, object]) -> None:
        """Wakes the watchers in this process."""
        with self._lock:
            # All know their topics before any is set, as one that wakes may rely on another's.
            signals = []
            for topic, news in woken.items():
                for signal in self._signals.get(topic, ()):
                    signal.woken[topic] = None if topic in signal.woken else news
                    signals.append(signal)
            for signal in signals:
                signal.set()

    def announce_commit(self, commit_id: str, woken: Mapping[str, object]) -> None:
        self.last_commit = commit_id
        self.announce(woken)

    def announce_all(self) -> None:
        """For when wake-ups may have been missed."""
        self._note_gap()
        self.announce(dict.fromkeys(list(self._signals)))

    def close(self) -> None:
        self.closed = True
        self.announce_all()

    def _note_gap(self) -> None:
        self.last_commit = None
        self.gaps += 1

    def _keep_listening(self, name: str) -> None:
        reported = None
        while not self.closed:
            try:
                self._listen(name)
            except Exception as error:
                self._note_gap()
                if str(error) != reported and not self.closed:
                    log.warning("Lost the other processes' wake-ups, and reconnecting: %s", error)
                reported = str(error)
                time.sleep(RECONNECT_SECONDS)
