"""How much a run measures."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Plan:
    tables: int = 50
    rounds: int = 4
    round_seconds: float = 2.0
    parked_polls: int = 5_000
    stored_tables: int = 100_000
    long_games: int = 4
    rival: bool = True
    """Whether boardgame.io runs too."""

    @property
    def seconds(self) -> float:
        return self.rounds * self.round_seconds


FULL = Plan()
QUICK = Plan(tables=10, rounds=2, round_seconds=1.5, parked_polls=200, stored_tables=2_000, long_games=1)
