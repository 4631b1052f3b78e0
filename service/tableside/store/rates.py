"""How often somebody may do a thing. It is counted in the database, so it holds across processes."""

from dataclasses import dataclass

from tableside.core import Refusal, clock
from tableside.core.codes import hashed
from tableside.store import counters
from tableside.store.database import Session

WINDOW = 10 * clock.MINUTE


@dataclass(frozen=True, slots=True)
class Rate:
    name: str
    most: int
    source: str = "your address"

    def spend(self, session: Session, who: str, now: int) -> None:
        if counters.add(session, self.counter(who, now), 1, expires_at=window_end(now)) > self.most:
            raise self.refusal(now)

    def left(self, session: Session, who: str, now: int) -> int:
        return self.most - counters.get(session, self.counter(who, now))

    def counter(self, who: str, now: int) -> str:
        return hashed(f"{self.name}/{who}/{window_end(now)}")

    def refusal(self, now: int) -> Refusal:
        seconds = (window_end(now) - now) // clock.SECOND + 1
        detail = f"Too many {self.name} have come from {self.source}. Try again in {seconds} seconds."
        return Refusal("rate_limited", detail, limit=self.most, retry_after=seconds)


def window_end(now: int) -> int:
    return now - now % WINDOW + WINDOW
