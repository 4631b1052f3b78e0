from dataclasses import replace

import pytest

from benchmarks import review as benchmark
from benchmarks.review_blunders import BLUNDERS
from tableside.bots import review
from tableside.games.kraby.board import with_tile
from tests.bots.playing import new_game, turns


def play(card):
    return {"type": "play", "card": card}


def last_trick_but_one(rivals_card):
    """Seat 1 follows a blue 5, and whoever takes the trick wins the game."""
    game = new_game("victory", 2)
    hands = ((rivals_card,), ("blue-2", "blue-9"))
    game.state = replace(game.state, hands=hands, trick=((0, "blue-5"),), pawns=(27, 26))
    return game


def test_giving_away_the_deciding_trick_costs_the_win_and_taking_it_costs_nothing():
    sight = last_trick_but_one("red-1").sight(1)
    bad, good = (review.judged(sight, play(card)) for card in ("blue-2", "blue-9"))
    assert (bad["loss"], bad["best"], bad["reason"]["code"]) == (1, play("blue-9"), "take_trick")
    assert (good["loss"], good["best"]) == (0, play("blue-9"))


def last_tile(holds):
    """Blue scores 5 and pink 3, unless the last cell makes pink's group of four a full one."""
    rows = ["bbbbbpppp", *["gogogogog", "ogogogogo"] * 4]
    names = {"b": "blue", "p": "pink", "g": "green", "o": "orange"}
    board = tuple(tuple(names[letter] for letter in row) for row in rows)
    game = new_game("kraby", 2)
    game.state = replace(
        game.state,
        board=with_tile(with_tile(board, (4, 4), "island"), (1, 8), None),
        hands=(("pink", "blue"), ()),
        holds=holds,
    )
    return game


def test_the_last_tile_of_kraby_is_judged_by_who_then_wins():
    game = last_tile(holds=(("green", "orange", "blue"), ("orange", "green", "pink")))
    sight = game.sight(0)
    gift, spare = (next(move for move in sight.legal_moves if move["colour"] == c) for c in ("pink", "blue"))
    rules = game.rules
    ends = [
        rules.after(game.state, rules.decide(game.state, 0, move, 0, game.chance)) for move in (gift, spare)
    ]
    assert [rules.score(end)["winners"] for end in ends] == [[0, 1], [0]]
    judged = review.judged(sight, gift)
    assert (judged["best"], judged["loss"]) == (spare, pytest.approx(0.5, abs=0.01))


def test_krabys_chances_count_no_claim_that_there_is_no_turn_left_for():
    game = last_tile(holds=(("blue", None, None), (None, None, None)))
    assert review.chances(game.sight(0), game.state)[0] > 0.99


def test_victorys_chances_know_the_hands_though_no_loss_does():
    twins = [new_game("victory", 2) for _ in range(2)]
    for game, rivals in zip(twins, [("red-1", "red-2"), ("victory", "victory")], strict=True):
        game.state = replace(game.state, hands=(("red-9", "red-10"), rivals), pawns=(26, 25))
    lucky, unlucky = (review.chances(game.sight(0), game.state) for game in twins)
    assert (lucky, unlucky) == ([1, 0], [0, 1])
    assert len({review.judged(game.sight(0), play("red-9"))["loss"] for game in twins}) == 1


@pytest.mark.parametrize("game_id", BLUNDERS)
def test_random_play_loses_more_than_mediums(game_id):
    assert benchmark.mean_loss(game_id, "random", 0) > benchmark.mean_loss(game_id, "medium", 0)


@pytest.mark.parametrize("game_id", BLUNDERS)
def test_each_blunder_of_the_benchmark_is_a_legal_move_that_costs(game_id):
    for blunder in BLUNDERS[game_id]:
        played = (turn for seed in range(20) for turn in turns(new_game(game_id, 2, seed), "medium", seed))
        sight, bad = next((sight, bad) for sight, move in played if (bad := blunder(sight, move)))
        assert bad in sight.legal_moves
        assert review.judged(sight, bad)["loss"] > 0
