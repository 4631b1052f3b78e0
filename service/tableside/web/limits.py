"""Limits on what one player or one address may do. docs/deployment.md states them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from threading import Semaphore
from weakref import WeakValueDictionary

from tableside.core import Refusal
from tableside.store import Database, Session, Unavailable, counters
from tableside.store.rates import Rate, window_end

POLLS_A_PLAYER = 64
POLLS_AN_ADDRESS = 512

SIGN_UPS = Rate("new players", 200)
CODE_GUESSES = Rate("wrong table codes", 100)
TRANSFER_GUESSES = Rate("wrong transfer codes", 50)


class Limits:
    """Rates are counted in the database, so they hold across processes. Parked polls are counted here."""

    def __init__(self, database: Database, *, enabled: bool) -> None:
        self._database = database
        self.enabled = enabled
        self._guessers: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()
        self._unsaved: Counter[tuple[int, str]] = Counter()
        """Wrong guesses that came while the database could not be written."""
        self.parked: Counter[str] = Counter()

    def spend(self, session: Session, rate: Rate, who: str, now: int) -> None:
        """`who` is an address or a player's id."""
        if self.enabled:
            rate.spend(session, _network(who), now)

    @contextmanager
    def guessing(self, rate: Rate, address: str, now: int) -> Iterator[None]:
        """Only wrong guesses count, but past the limit a right one is refused too."""
        if not self.enabled:
            yield
            return
        name, ends_at = rate.counter(_network(address), now), window_end(now)
        # One address's guesses take turns, or a burst of them would all pass before one was counted.
        with self._guessers.setdefault(name, Semaphore()):
            with self._database.read() as session:
                if counters.get(session, name) + self._unsaved[ends_at, name] >= rate.most:
                    raise rate.refusal(now)
            try:
                yield
            except Refusal as refusal:
                if refusal.code == "unknown_code" and self._count(name, ends_at) > rate.most:
                    raise rate.refusal(now) from None
                raise

    def _count(self, name: str, ends_at: int) -> int:
        try:
            with self._database.write() as session:
                return counters.add(session, name, 1, expires_at=ends_at)
        except Unavailable:
            self._unsaved = Counter({key: count for key, count in self._unsaved.items() if key[0] >= ends_at})
            self._unsaved[ends_at, name] += 1
            return self._unsaved[ends_at, name]

    @contextmanager
    def parking(self, player: str | None, address: str) -> Iterator[None]:
        who, most = (player, POLLS_A_PLAYER) if player else (_network(address), POLLS_AN_ADDRESS)
        if self.enabled and self.parked[who] >= most:
            raise Refusal("too_many_polls", f"You have {most} requests waiting.", limit=most, retry_after=5)
        self.parked[who] += 1
        try:
            yield
        finally:
            self.parked[who] -= 1
            if not self.parked[who]:
                del self.parked[who]


def _network(address: str) -> str:
    """One household has one IPv4 address, but a whole IPv6 /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address
