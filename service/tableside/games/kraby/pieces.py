"""What comes in the box."""

from dataclasses import dataclass

COLOURS = ("blue", "green", "orange", "pink", "yellow")
HOLDS = (1, 2, 3)
HAND_SIZE = 6


@dataclass(frozen=True, slots=True)
class Box:
    """What comes out of the box for a number of players."""

    size: int
    colours: tuple[str, ...]
    tiles_of_each: int
    figures_of_each: int
    claims_each: int


BOXES = {
    2: Box(size=9, colours=COLOURS[:4], tiles_of_each=20, figures_of_each=3, claims_each=3),
    3: Box(size=11, colours=COLOURS, tiles_of_each=24, figures_of_each=3, claims_each=3),
    4: Box(size=11, colours=COLOURS, tiles_of_each=24, figures_of_each=2, claims_each=2),
}
