"""The house option `even_up`: whoever is ahead is slowed until the others catch up.

It goes by tiles rather than times, because a round is over before a slow player's time is known.
"""

from collections.abc import Sequence

from tableside.games.horses.timing import GRAB_WINDOW_MS

MS_A_TILE = 250
MS_FOR_WINNING = 500


def evened_up(handicaps: Sequence[int], won: Sequence[Sequence[str]], winner: int | None) -> list[int]:
    """The handicaps for the next round, given the tiles that each seat holds after this one."""
    if winner is None:
        return list(handicaps)
    grown = [
        handicap + MS_A_TILE * len(won[seat]) + MS_FOR_WINNING * (seat == winner)
        for seat, handicap in enumerate(handicaps)
    ]
    return [min(handicap - min(grown), GRAB_WINDOW_MS) for handicap in grown]
