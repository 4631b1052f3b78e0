"""Tries a slide by dealing the unseen tiles and playing on."""

from dataclasses import dataclass
from random import Random

from tableside.games.kraby.bots.grid import each_cell
from tableside.games.kraby.bots.position import Position
from tableside.games.kraby.bots.sea import Sea, Slide, Stakes

_RIVAL_BLOCKING = 0.3


@dataclass(frozen=True, slots=True)
class World:
    hands: list[list[str]]
    bag: list[str]
    whim: int
    """Seeds the rivals' choices between slides that look the same to them."""


class Playouts:
    def __init__(self, position: Position, stakes: Stakes) -> None:
        self._position = position
        self._tuning = position.tuning
        self.to_the_end = position.sea.cells_left <= self._tuning.endgame_cells
        self._stakes = [position.open_stakes(seat) for seat in range(position.players)]
        self._own_stakes = stakes
        if position.players == 2:
            self._stakes[position.rivals[0]] = {colour: -stake for colour, stake in stakes.items()}
        self._unseen = [
            colour
            for colour, shoal in position.sea.shoals.items()
            for _ in range(position.box.tiles_of_each - shoal.tiles - position.hand.count(colour))
        ]

    def imagine(self, rng: Random) -> World:
        position, bag = self._position, rng.sample(self._unseen, len(self._unseen))
        hands = [
            position.hand if seat == position.seat else [bag.pop() for _ in range(size)]
            for seat, size in enumerate(position.hand_sizes)
        ]
        return World(hands, bag, rng.getrandbits(32))

    def outcome(self, world: World, slide: Slide) -> float:
        """The merit of the seat's best slide a round later, or near the end what the full board is worth."""
        position, whim = self._position, Random(world.whim)
        sea, seat, bag = position.sea, position.seat, list(world.bag)
        hands = [list(hand) for hand in world.hands]
        while True:
            sea = sea.after(slide.colour, slide.cell)
            hands[seat].remove(slide.colour)
            if bag:
                hands[seat].append(bag.pop())
            seat = (seat + 1) % position.players
            if not (stops := sea.stops()):
                return sea.worth(self._own_stakes)
            if seat != position.seat:
                slide = _greedy_slide(sea, stops, hands[seat], self._stakes[seat], whim)
                continue
            slide = max(sea.slides(hands[seat], self._own_stakes, self._tuning))
            if not self.to_the_end:
                return slide.merit


def _greedy_slide(sea: Sea, stops: int, hand: list[str], stakes: Stakes, whim: Random) -> Slide:
    """What gains a rival most at once, with some credit for taking a cell that an unwanted colour needs."""
    slides = []
    for cell in each_cell(stops):
        gains = {colour: shoal.gain(cell) for colour, shoal in sea.shoals.items()}
        threats = {
            colour: -stakes[colour] * gain for colour, gain in gains.items() if gain > 0 > stakes[colour]
        }
        threat = sum(threats.values())
        for colour in dict.fromkeys(hand):
            merit = stakes[colour] * gains[colour] + _RIVAL_BLOCKING * (threat - threats.get(colour, 0))
            slides.append((merit, whim.random(), colour, cell))
    merit, _, colour, cell = max(slides)
    return Slide(merit, colour, cell)
