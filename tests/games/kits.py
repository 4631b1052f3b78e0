"""What the laws need to know about each game, written out from the rules. A new game adds a kit."""

from collections import Counter
from copy import deepcopy
from itertools import combinations, product

SIX_COLOURS = ["blue", "green", "orange", "purple", "red", "yellow"]


class HorsesKit:
    tiles = (
        *SIX_COLOURS,
        *("-".join(pair) for pair in combinations(SIX_COLOURS, 2)),
        *(f"rosette-{number}" for number in range(1, 6)),
    )

    def every_move(self, view):
        rounds = range(view["round"] - 1, view["round"] + 2)
        grabs = [{"type": "grab", "round": number, "tile": tile} for number in rounds for tile in self.tiles]
        return [{"type": "roll"}, {"type": "look"}, *grabs]

    def check_pieces(self, views, log):
        view = views[0]
        won = [tile for tiles in view["won"] for tile in tiles]
        assert sorted(view["middle"] + won) == sorted(self.tiles)
        assert view["layout"] == log[0]["layout"]

    def twin(self, log, viewer, rng):
        """Other grabs in the open round, and other dice unless the viewer has been shown them."""
        log = deepcopy(log)
        settled = sum(event["type"] == "round_settled" for event in log)
        open_round = [event for event in log if event.get("round") == settled + 1]
        has_looked = any(event["type"] == "dice_seen" and event["seat"] == viewer for event in open_round)
        dice = rng.choices(SIX_COLOURS, k=2)
        for event in open_round:
            if event["type"] == "tile_grabbed" and event["seat"] != viewer:
                ms = rng.randrange(5_000)
                event.update(tile=rng.choice(self.tiles), ms=ms, reaction_ms=ms, at=ms)
            if event["type"] in ("dice_hidden", "dice_seen") and not has_looked:
                event["dice"] = dice
        return log


class KrabyKit:
    colours = ("blue", "green", "orange", "pink", "yellow")
    sides = ("top", "bottom", "left", "right")

    def tiles(self, players):
        return Counter(self.colours[:4] * 20 if players == 2 else self.colours * 24)

    def every_move(self, view):
        slides = product(self.colours, self.sides, range(-1, view["size"] + 1))
        claims = product(self.colours, (1, 2, 3))
        return [
            *(
                {"type": "slide", "colour": colour, "side": side, "line": line}
                for colour, side, line in slides
            ),
            *({"type": "claim", "colour": colour, "hold": hold} for colour, hold in claims),
            {"type": "pass"},
        ]

    def check_pieces(self, views, log):
        view, tiles = views[0], self.tiles(len(views))
        laid = Counter(cell for row in view["board"] for cell in row if cell not in (None, "island"))
        held = Counter(tile for own in views for tile in own["hand"])
        assert laid + held <= tiles
        assert laid.total() + held.total() + view["bag"] == tiles.total()
        assert view["hand_sizes"] == [len(own["hand"]) for own in views]
        claimed = Counter(colour for ship in view["holds"] for colour in ship if colour)
        assert claimed + Counter(view["figures"]) == dict.fromkeys(tiles, 2 if len(views) == 4 else 3)

    def twin(self, log, viewer, rng):
        """The rivals' unplayed tiles are mixed with the bag's and drawn again."""
        log = deepcopy(log)
        draws = [event for event in log if event["type"] == "tiles_drawn"]
        played = Counter((event["seat"], event["colour"]) for event in log if event["type"] == "tile_slid")
        unseen = self.tiles(len({draw["seat"] for draw in draws}))
        secret_places = []
        for draw in draws:
            for place, tile in enumerate(draw["tiles"]):
                played[draw["seat"], tile] -= 1
                if draw["seat"] == viewer or played[draw["seat"], tile] >= 0:
                    unseen[tile] -= 1
                else:
                    secret_places.append((draw, place))
        others = rng.sample(list(unseen.elements()), len(secret_places))
        for (draw, place), tile in zip(secret_places, others, strict=True):
            draw["tiles"][place] = tile
        return log


class VictoryKit:
    def __init__(self):
        self.deck = Counter(f"{colour}-{number}" for colour in SIX_COLOURS for number in range(1, 12))
        self.deck["victory"] = 3

    def every_move(self, view):
        swaps = [*combinations(SIX_COLOURS, 2), *((colour, colour) for colour in SIX_COLOURS)]
        return [
            *({"type": "play", "card": card} for card in self.deck),
            {"type": "advance"},
            *({"type": "push", "seat": seat} for seat in range(-1, 7)),
            *({"type": "place", "colour": colour} for colour in SIX_COLOURS),
            *({"type": "swap", "colours": list(pair)} for pair in swaps),
        ]

    def check_pieces(self, views, log):
        view = views[0]
        _, played = self._last_deal(log)
        cards = Counter([card for _, card in played] + [card for own in views for card in own["hand"]])
        assert cards <= self.deck
        assert cards.total() == 7 * len(views)
        assert view["hand_sizes"] == [len(own["hand"]) for own in views]
        on_the_way = [square for square in view["pawns"] if square != 0]
        assert len(set(on_the_way)) == len(on_the_way)
        assert all(0 < square <= view["track"]["goal"] for square in on_the_way)
        assert Counter(view["scale"]) <= Counter(SIX_COLOURS)

    def twin(self, log, viewer, rng):
        """The rivals' unplayed cards are mixed with the undealt ones and dealt again."""
        log = deepcopy(log)
        deal, played = self._last_deal(log)
        shown = [[card for who, card in played if who == seat] for seat in range(len(deal["hands"]))]
        if viewer is not None:
            shown[viewer] = deal["hands"][viewer]
        unseen = list((self.deck - Counter(card for cards in shown for card in cards)).elements())
        rng.shuffle(unseen)
        deal["hands"] = [cards + [unseen.pop() for _ in range(7 - len(cards))] for cards in shown]
        return log

    def _last_deal(self, log):
        start = max(index for index, event in enumerate(log) if event["type"] == "cards_dealt")
        played = [(event["seat"], event["card"]) for event in log[start:] if event["type"] == "card_played"]
        return log[start], played


KITS = {"horses": HorsesKit(), "kraby": KrabyKit(), "victory": VictoryKit()}
