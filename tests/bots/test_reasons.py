"""Every reason is checked against the real rules, by code that shares nothing with the bots."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tableside.games.kraby.board import Shore, groups, values, with_tile
from tableside.games.registry import GAMES
from tableside.games.victory.cards import DECK, playable, winning_place
from tests.bots.playing import new_game, turns

pytestmark = pytest.mark.slow


class KrabyMove:
    """Each method is what a reason of that code tells the player."""

    def __init__(self, state, sight, move):
        self.state, self.sight, self.move = state, sight, move
        self.values = values(state.board, state.box.colours)
        if move["type"] == "slide":
            self.cell, self.colour = self.landing(move), move["colour"]
            self.gain = self.gain_of(move)
            after = with_tile(state.board, self.cell, self.colour)
            self.size = next(len(group.cells) for group in groups(after) if self.cell in group.cells)

    def landing(self, slide):
        return Shore(self.state.board).slide(slide["side"], slide["line"]).cell

    def gain_of(self, slide):
        """The number that the board shows."""
        after = with_tile(self.state.board, self.landing(slide), slide["colour"])
        return values(after, self.state.box.colours)[slide["colour"]] - self.values[slide["colour"]]

    def touched(self, colour):
        return [
            len(group.cells)
            for group in groups(self.state.board)
            if group.colour == colour and any(beside(cell, self.cell) for cell in group.cells)
        ]

    def hold(self, colour, seat):
        ship = self.state.holds[seat]
        return ship.index(colour) + 1 if colour in ship else 0

    def rivals(self):
        return [seat for seat in range(len(self.state.holds)) if seat != self.sight.seat]

    def helps_a_rival_more(self, colour):
        return any(self.hold(colour, rival) > self.hold(colour, self.sight.seat) for rival in self.rivals())

    def blocks(self, colour):
        return colour != self.colour and any(size < 5 for size in self.touched(colour))

    def tiles_left(self, colour):
        return self.state.box.tiles_of_each - sum(row.count(colour) for row in self.state.board)

    def has_turns_to_spare(self):
        turns_left = sum(row.count(None) for row in self.state.board) // len(self.state.holds)
        claims_made = sum(map(bool, self.state.holds[self.sight.seat]))
        return turns_left >= self.state.box.claims_each - claims_made

    def grow_group(self, colour, size):
        return colour == self.colour and size == self.size <= 5 and self.gain > 0

    def join_groups(self, colour, points):
        return len(self.touched(colour)) > 1 and points == self.gain > 0

    def start_group(self, colour):
        board = self.state.board
        empty = [(row, column) for row, line in enumerate(board) for column, at in enumerate(line) if not at]
        near = {cell for cell in empty if beside(cell, self.cell)}
        room = near | {cell for cell in empty if any(beside(cell, each) for each in near)} - {self.cell}
        return (self.size, self.gain) == (1, -1) and len(room) >= 2 and self.tiles_left(colour) >= 3

    def block_group(self, colour):
        return self.blocks(colour) and self.helps_a_rival_more(colour) and self.gain == 0

    def block_unclaimed(self, colour):
        return self.blocks(colour) and not self.hold(colour, self.sight.seat) and self.gain == 0

    def block_at_a_cost(self, colour):
        return self.blocks(colour) and (self.size, self.gain) == (1, -1)

    def strand_tile(self, colour):
        return (self.size, self.gain) == (1, -1) and self.helps_a_rival_more(colour)

    def merge_groups(self, colour):
        return len(self.touched(colour)) > 1 and self.gain < 0 and self.helps_a_rival_more(colour)

    def spoil_unclaimed(self, colour):
        return colour == self.colour and self.gain < 0 and not self.hold(colour, self.sight.seat)

    def waste_tile(self, colour):
        return max(self.touched(colour)) >= 5 and self.gain == 0

    def spare_tile(self, colour):
        alike = [slide for slide in self.sight.legal_moves if slide["colour"] == colour]
        return self.gain == min(map(self.gain_of, alike))

    def claim_now(self, colour, hold):
        open_to = (replace(self.state, seat=rival).claims() for rival in self.rivals())
        return self.values[colour] > 0 and any((colour, hold) in claims for claims in open_to)

    def claim_for_later(self, colour, hold):
        return self.values[colour] <= 0 < self.tiles_left(colour) and self.has_turns_to_spare()

    def claim_last_chance(self, colour, hold):
        return not self.has_turns_to_spare()

    def wait_to_claim(self):
        return self.has_turns_to_spare()

    def nothing_to_claim(self):
        return not self.has_turns_to_spare() and all(self.values[c] <= 0 for c, _ in self.state.claims())


def beside(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def colour(card):
    return card.partition("-")[0]


def number(card):
    return int(card.partition("-")[2])


class VictoryMove:
    def __init__(self, state, sight, move):
        self.state, self.sight, self.move = state, sight, move
        self.hand, self.trick = state.hands[sight.seat], [card for _, card in state.trick]

    def wins(self, card, trick):
        return winning_place([*trick, card], self.state.scale) == len(trick)

    def could_win(self):
        return any(self.wins(move["card"], self.trick) for move in self.sight.legal_moves)

    def numbers(self, wanted):
        return [number(card) for card in self.hand if colour(card) == wanted]

    def is_stronger(self, other, card):
        unranked = not {colour(other), colour(card)} & {*self.state.scale, "victory"}
        return number(other) > number(card) if unranked else other != card and self.wins(other, [card])

    def after(self):
        rules, chance = GAMES["victory"].rules, new_game("victory", 2).chance
        return rules.after(self.state, rules.decide(self.state, self.sight.seat, self.move, 0, chance))

    def this_deal(self):
        """The cards that the seat has not seen, and the colours that each seat has failed to follow."""
        for event in self.sight.events:
            if event["type"] == "cards_dealt":
                unseen, lacks = list(DECK), [set() for _ in self.state.hands]
            elif event["type"] == "trick_won":
                led = colour(event["cards"][0]["card"])
                for played in event["cards"]:
                    unseen.remove(played["card"])
                    if colour(played["card"]) not in (led, "victory"):
                        lacks[played["seat"]] |= {led} - {"victory"}
        for card in self.hand:
            unseen.remove(card)
        return unseen, lacks

    def only_card(self, card):
        return playable(self.hand, self.state.colour_led) == [card]

    def lead_strong(self, card):
        (unseen, lacks), rng = self.this_deal(), Random(0)
        pools = [[each for each in unseen if colour(each) not in gone] for gone in lacks]
        del pools[self.sight.seat]
        beaten = 0
        for _ in range(200):
            answers = (playable(rng.sample(pool, len(self.hand)), colour(card)) for pool in pools)
            beaten += any(self.wins(answer, [card]) for cards in answers for answer in cards)
        return not self.trick and number(card) > 6 and beaten < 100

    def lead_top_colour(self, card, **_):
        beaters = [other for other in DECK if other != "victory" and self.wins(other, [card])]
        return not self.trick and all(colour(other) == colour(card) for other in beaters)

    def lead_best(self, card):
        return not self.trick and not any(self.is_stronger(other, card) for other in self.hand)

    def lead_low(self, card):
        return not self.trick and any(self.is_stronger(other, card) for other in self.hand)

    def lead_victory(self):
        return not self.trick and self.move["card"] == "victory"

    def take_trick(self, card):
        return self.trick and self.wins(card, self.trick)

    def trump(self, colour):
        cannot_follow = not self.numbers(self.state.colour_led)
        return cannot_follow and colour in self.state.scale and self.wins(self.move["card"], self.trick)

    def play_victory(self):
        return self.trick and self.move["card"] == "victory"

    def throw_away(self, card):
        return not self.could_win()

    def hold_back(self, card):
        return self.could_win() and not self.wins(card, self.trick) and not self.after().over

    def advance(self):
        return len(self.sight.legal_moves) > 1 and not self.after().over

    def reach_goal(self):
        return self.after().pawns[self.sight.seat] == self.state.track.goal

    def push_rival(self, seat):
        pawns = self.state.pawns
        return pawns[seat] > min(pawns[self.sight.seat], self.state.track.goal - 4)

    def place_own_colour(self, colour):
        return self.numbers(colour) and self.after().scale[-1] == colour

    def place_spare_colour(self, colour):
        return not any(self.numbers(move["colour"]) for move in self.sight.legal_moves)

    def rises(self, colour, other):
        return self.after().scale.index(colour) > self.after().scale.index(other)

    def raise_own_colour(self, colour, other):
        up, down = self.numbers(colour), self.numbers(other)
        return self.rises(colour, other) and len(up) >= len(down) and max(up) > max(down, default=0)

    def raise_long_colour(self, colour, other):
        return self.rises(colour, other) and len(self.numbers(colour)) > len(self.numbers(other))

    def harmless_swap(self, colour, other):
        return not self.numbers(other)


CHECKS = {"kraby": KrabyMove, "victory": VictoryMove}
PLAYERS = {"kraby": [2, 2, 2, 2, 3, 4], "victory": [2, 2, 2, 3, 4, 6] * 3}


@cache
def explained(game_id):
    """The reasons for the moves of every level, and for random ones."""
    cases = []
    for seed, players in enumerate(PLAYERS[game_id]):
        game = new_game(game_id, players, seed)
        for sight, move in turns(game, ["hard", "medium", None, "easy"][seed % 4], seed):
            cases.append((GAMES[game_id].bots.reason_for(sight, move), game.state, sight, move))
    return cases


@pytest.mark.parametrize("game_id", CHECKS)
def test_every_reason_is_true_of_its_position(game_id):
    for reason, state, sight, move in explained(game_id):
        if reason["code"] != "looks_best":
            says = getattr(CHECKS[game_id](state, sight, move), reason["code"])
            assert says(**reason["params"]), (reason["text"], sight.state, move)


@pytest.mark.parametrize(("game_id", "rare"), [("kraby", {"nothing_to_claim"}), ("victory", set())])
def test_every_reason_is_met_and_worded_and_few_are_vague(game_id, rare):
    reasons = [reason for reason, *_ in explained(game_id)]
    assert {reason["code"] for reason in reasons} | rare == set(GAMES[game_id].bots.reasons)
    assert all(reason["text"][0].isupper() and "{" not in reason["text"] for reason in reasons)
    assert sum(reason["code"] == "looks_best" for reason in reasons) < len(reasons) / 5
