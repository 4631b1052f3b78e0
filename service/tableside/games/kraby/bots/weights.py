"""What the numbers behind the hard bot's judgement mean.

They are in weights.yaml, and scripts/fit_kraby.py fits new ones. They work as a set, so judge any change with
benchmarks/strength.py.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import msgspec

Pair = tuple[float, float]


class Growth(NamedTuple):
    """The points that a group short of full size is expected to add."""

    free_sides: tuple[float, float, float]
    """With one, two, or more empty cells beside it."""
    room: float
    """For each empty cell within two steps."""
    open_side: Pair
    """For each cell beside it that a slide reaches now: without and with its colour in hand."""
    near_full: float
    """If one tile could join it to a full group, which would swallow it."""


@dataclass(frozen=True, slots=True)
class Weights:
    """A link is an empty cell between two groups. Its pair is for out of a slide's reach, and within it."""

    growth: tuple[Growth, ...]
    """By size, from one tile."""
    poor_link: Pair
    good_link: Pair
    """For each point that the link would gain."""
    full_link: Pair
    beside_full: float
    """For each empty cell beside a full group, where a tile of the colour is wasted."""
    in_hand: tuple[float, ...]
    """By the number of tiles of the colour in hand."""
    unseen: float
    """For each tile of the colour in the bag or a rival's hand."""
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Tuning:
    wanted: Weights
    unwanted: Weights
    """A colour fares differently when the bot plays against it."""
    optimism: float
    """The share of `wanted` in a forecast for a colour that nobody has claimed yet."""
    hand_bonus: float
    early_bonus: float
    owner_bonus: float
    """What a colour gains over a whole game from each player who claims it."""
    own_bonus: float
    """What it gains or loses besides when the bot is one of them."""
    claim_doubt: float
    slide_doubt: float
    """The spread of a colour's final value, for each square root of the cells left."""
    close_margin: float
    """The lead in points that makes a win about three times as likely as a loss."""
    haste: Pair
    """The chance that a rival claims on their next turn, at the start of the game and at its end."""
    haste_once_begun: float
    secrecy: float
    """The chance of winning that it adds to pass at the start of the game."""
    forestalled: float
    """The chance that a rival makes their next claim before the bot does."""
    spite: float
    """Taken off every stake, so that a colour nobody owns yet counts as a rival's."""
    endgame_cells: int
    """From here on, playouts run to the end."""


def read(path: Path) -> dict[str, Tuning]:
    return msgspec.yaml.decode(path.read_bytes(), type=dict[str, Tuning])


def company(players: int) -> str:
    """The name of the tuning for a number of players."""
    return "duel" if players == 2 else "crowd"


TUNINGS = read(Path(__file__).with_name("weights.yaml"))
