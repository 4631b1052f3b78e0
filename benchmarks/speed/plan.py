"""How much a run measures."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Plan:
    tables: int = 50
    rounds: int = 4
    round_seconds: float = 2.0
    open_feeds: int = 10_000
    stored_tables: int = 100_000
    long_games: int = 4
    rival: bool = True
    """Whether boardgame.io runs too."""
    baseline: str | None = None
    """The Python of another install of Tableside, to compare with."""

    @property
    def seconds(self) -> float:
        return self.rounds * self.round_seconds


FULL = Plan()
SMALL = Plan(rounds=3, round_seconds=1.5, stored_tables=10_000, long_games=2)
QUICK = Plan(tables=10, rounds=2, round_seconds=1.5, open_feeds=200, stored_tables=2_000, long_games=1)
