"""The numbers behind the hard bot's judgement.

They were fitted by temporal-difference learning and then random search, in games against a wide mix of
one-move players. They work as a set, so judge any change with benchmarks/strength.py.
"""

from dataclasses import dataclass
from typing import NamedTuple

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


_DUEL_WANTED = Weights(
    growth=(
        Growth((-0.12, 0.06, 0.54), 0.07, (0.02, 0.16), 0.23),
        Growth((-0.08, -0.03, 0.38), 0.08, (-0.08, 0.17), 0.03),
        Growth((0.05, 0.1, 0.43), 0.06, (0.08, 0.28), -0.14),
        Growth((0.07, 0.14, 0.33), -0.02, (0.04, 0.15), -0.88),
    ),
    poor_link=(-0.08, -0.13),
    good_link=(0.03, 0.04),
    full_link=(-0.23, -1.07),
    beside_full=-0.20,
    in_hand=(0.0, 0.84, 1.51, 2.15, 2.78, 3.4, 4.0),
    unseen=0.223,
    start=0.49,
    end=-1.71,
)
_DUEL_UNWANTED = Weights(
    growth=(
        Growth((0.09, 0.37, 0.86), 0.12, (0.09, 0.08), 0.12),
        Growth((0.1, 0.32, 0.6), 0.18, (0.12, 0.1), 0.0),
        Growth((0.48, 0.47, 0.37), 0.16, (0.31, 0.29), -0.23),
        Growth((0.45, 0.54, 0.24), 0.03, (0.16, 0.14), -0.42),
    ),
    poor_link=(-0.06, -0.12),
    good_link=(0.06, 0.08),
    full_link=(-1.07, -1.83),
    beside_full=-0.24,
    in_hand=(0.0, -0.69, -1.09, -1.44, -1.76, -2.07, -2.36),
    unseen=0.177,
    start=-0.38,
    end=-0.01,
)
_CROWD_WANTED = Weights(
    growth=(
        Growth((-0.36, -0.43, -0.2), -0.01, (0.42, 0.57), 0.3),
        Growth((-0.33, -0.52, -0.36), 0.00, (0.32, 0.58), 0.04),
        Growth((-0.2, -0.4, -0.31), -0.02, (0.49, 0.68), -0.19),
        Growth((-0.17, -0.35, -0.41), -0.10, (0.44, 0.56), -1.17),
    ),
    poor_link=(-0.1, -0.16),
    good_link=(0.04, 0.04),
    full_link=(-0.23, -1.06),
    beside_full=-0.20,
    in_hand=(0.0, 0.55, 0.97, 1.37, 1.76, 2.14, 2.52),
    unseen=0.223,
    start=0.49,
    end=-1.71,
)
_CROWD_UNWANTED = Weights(
    growth=(
        Growth((0.06, 0.29, 0.74), 0.05, (0.05, 0.04), 0.15),
        Growth((0.06, 0.24, 0.48), 0.11, (0.08, 0.07), 0.0),
        Growth((0.44, 0.39, 0.25), 0.08, (0.27, 0.26), -0.29),
        Growth((0.41, 0.47, 0.12), -0.05, (0.13, 0.1), -0.53),
    ),
    poor_link=(-0.2, -0.37),
    good_link=(0.18, 0.25),
    full_link=(-0.81, -1.39),
    beside_full=-0.24,
    in_hand=(0.0, -0.56, -0.85, -1.09, -1.3, -1.5, -1.69),
    unseen=0.177,
    start=-0.38,
    end=-0.01,
)

DUEL = Tuning(
    wanted=_DUEL_WANTED,
    unwanted=_DUEL_UNWANTED,
    optimism=0.5,
    hand_bonus=0.24,
    early_bonus=0.5,
    owner_bonus=1.6,
    own_bonus=2.5,
    claim_doubt=0.72,
    slide_doubt=0.61,
    close_margin=6.7,
    haste=(0.08, 0.46),
    haste_once_begun=0.2,
    secrecy=-0.012,
    forestalled=0.0,
    spite=0.04,
    endgame_cells=12,
)
CROWD = Tuning(
    wanted=_CROWD_WANTED,
    unwanted=_CROWD_UNWANTED,
    optimism=0.7,
    hand_bonus=0.0,
    early_bonus=-3.4,
    owner_bonus=4.7,
    own_bonus=-4.5,
    claim_doubt=0.23,
    slide_doubt=0.63,
    close_margin=16.6,
    haste=(0.25, 0.97),
    haste_once_begun=0.56,
    secrecy=0.031,
    forestalled=0.37,
    spite=0.13,
    endgame_cells=16,
)


def tuning_for(players: int) -> Tuning:
    return DUEL if players == 2 else CROWD
