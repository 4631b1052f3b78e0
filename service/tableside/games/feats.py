"""What a game gives awards for."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from tableside.core import Json

Deeds = Iterable[tuple[Json, int]]
"""Each time that it was done: the event of the move that did it, and how much."""


@dataclass(frozen=True, slots=True)
class Feat:
    name: str
    deeds: Callable[[Sequence[Json]], Deeds]
    """Reads a finished game's log, which is unmasked and without the moves that were taken back."""
    tally: Callable[[Iterable[int]], int] = max
    """Makes one figure of a player's deeds: `max`, `sum`, or `min` where less is better."""

    def merit(self, figure: int) -> int:
        return -figure if self.tally is min else figure

    def figures(self, log: Sequence[Json], bots: Collection[int]) -> dict[int, int]:
        """By seat. What a stand-in or a deadline did for somebody is no deed of theirs."""
        done: dict[int, list[int]] = {}
        for move, amount in self.deeds(log):
            if move["by"] in ("player", "auto") or move["seat"] in bots:
                done.setdefault(move["seat"], []).append(amount)
        return {seat: self.tally(amounts) for seat, amounts in done.items()}
