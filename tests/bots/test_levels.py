"""What every bot promises, whatever the game."""

from copy import copy
from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

from tableside.bots import LEVELS, choose, choose_within
from tableside.bots.arena.match import Match
from tableside.bots.arena.standings import standings
from tableside.bots.local_game import LocalGame
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.thinking.budget import TimeBudget
from tableside.games.victory.cards import DECK, in_order
from tableside.games.victory.track import SHORTEST_GOAL
from tests.bots.playing import move_of, new_game, turns

pytestmark = pytest.mark.slow

TABLES = [("kraby", 2), ("kraby", 3), ("kraby", 4), ("victory", 2), ("victory", 3), ("victory", 6)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game_id", "players"), TABLES)
def test_a_level_plays_a_whole_game_with_legal_moves(game_id, players, level):
    game = new_game(game_id, players)
    for sight, move in turns(game, level, steps=10):
        assert move in sight.legal_moves
    assert game.result()["winners"]


@pytest.mark.parametrize(
    "track", [{"goal": SHORTEST_GOAL, "victory_squares": []}, {"goal": 16, "victory_squares": [1, 2, 15]}]
)
def test_hard_plays_on_any_track(track):
    for sight, move in turns(new_game("victory", 3, track=track), "hard", steps=60):
        assert move in sight.legal_moves


@pytest.mark.parametrize(
    ("game_id", "better", "worse", "games"),
    [
        ("horses", "medium", "easy", 20),
        ("horses", "hard", "medium", 20),
        ("kraby", "medium", "easy", 12),
        ("kraby", "hard", "medium", 12),
        ("victory", "easy", "random", 40),
        ("victory", "medium", "easy", 40),
        ("victory", "hard", "medium", 20),
    ],
)
def test_each_level_beats_the_one_below(game_id, better, worse, games):
    # A fixed amount of search, so the games are the same on every machine.
    match = Match(game_id, (better, worse), games, steps=300 if game_id == "victory" else 12)
    assert standings(match.bots, list(match.outcomes()))[0].win_share > 0.55


def kraby_twin(game, seat, rng):
    """The same game with the rivals' hands and the bag shuffled together."""
    state, colours = game.state, game.state.box.colours
    hidden = [tile for other, hand in enumerate(state.hands) if other != seat for tile in hand]
    hidden += [colour for colour, left in zip(colours, state.bag, strict=True) for _ in range(left)]
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else tuple(sorted(hidden.pop() for _ in hand))
        for other, hand in enumerate(state.hands)
    )
    twin = copy(game)
    twin.state = replace(state, hands=hands, bag=tuple(hidden.count(colour) for colour in colours))
    return twin


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 4])
def test_kraby_moves_do_not_depend_on_hidden_tiles(players, level):
    game, rng, differed = new_game("kraby", players), Random(1), 0
    for sight, _ in islice(turns(game, "medium"), 0, None, 11):
        twin = kraby_twin(game, sight.seat, rng)
        differed += twin.state != game.state
        assert move_of(level, twin.sight(sight.seat), steps=30) == move_of(level, sight, steps=30)
    assert differed >= 5


class Redealt:
    """Victory's rules, but in the first deal seat 1 holds an undealt card in place of one of its own."""

    def __init__(self, rules, card):
        self._rules, self._card = rules, card

    def __getattr__(self, name):
        return getattr(self._rules, name)

    def start(self, state, chance):
        [deal] = self._rules.start(state, chance)
        own, rival = deal["hands"]
        colour = self._card.partition("-")[0]
        spare = next(card for card in DECK if card.startswith(colour) and card not in own + rival)
        return [{**deal, "hands": [own, in_order(spare if card == self._card else card for card in rival)]}]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_victory_moves_do_not_depend_on_hidden_cards(seed, level):
    game = new_game("victory", 2, seed)
    opening = [(sight.seat, move) for sight, move in islice(turns(game, "medium"), 9)]
    kept = next(
        card for card in game.state.hands[1] if card != "victory" and card != opening[-1][1].get("card")
    )
    game = new_game("victory", 2, seed)
    twin = LocalGame(Redealt(game.rules, kept), Setup(2), Chance(str(seed).encode()))
    for seat, move in opening:
        assert twin.state != game.state
        if seat == 0:
            assert move_of(level, twin.sight(0), steps=200) == move_of(level, game.sight(0), steps=200)
        game.play(seat, move)
        twin.play(seat, move)


@pytest.mark.parametrize("game_id", ["kraby", "victory"])
def test_hard_stops_within_its_time(game_id):
    longest = 0
    for sight, _ in islice(turns(new_game(game_id, 2), "medium"), 12):
        ticks = count()
        budget = TimeBudget(50, clock=lambda ticks=ticks: next(ticks) / 1000)
        choose_within("hard", sight, Random(0), budget)
        longest = max(longest, next(ticks))
    assert 40 < longest <= 50


def test_hard_does_not_think_about_an_only_move():
    sight = next(sight for sight, _ in turns(new_game("victory", 2)) if len(sight.legal_moves) == 1)
    assert choose_within("hard", sight, rng=None, budget=None) == sight.legal_moves[0]


def test_bad_requests_are_named():
    game = new_game("kraby", 2)
    with pytest.raises(ValueError, match="no level 'expert'"):
        choose("expert", game.sight(0), Random(), 10)
    with pytest.raises(ValueError, match="Seat 1 has no move"):
        choose("easy", game.sight(1), Random(), 10)
