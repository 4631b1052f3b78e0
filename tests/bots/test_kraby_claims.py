"""When the hard bot claims, and what a review makes of waiting."""

from dataclasses import replace

import pytest

from tableside.bots import review
from tests.bots.playing import move_of, new_game, turns

PASS = {"type": "pass"}


def hard_claims(players, rival_ships):
    """The cells left at each of seat 0's claims, against rivals who begin with these ships and never add."""
    game, cells_left = new_game("kraby", players), []
    game.state = replace(game.state, holds=((None, None, None), *rival_ships))
    while not game.over:
        sight = game.sight(game.to_act[0])
        if sight.state["phase"] == "slide":
            move = move_of("medium", sight)
        else:
            move = move_of("hard", sight, steps=200) if sight.seat == 0 else PASS
        if move["type"] == "claim":
            cells_left.append(sum(row.count(None) for row in sight.state["board"]))
        game.play(sight.seat, move)
    return cells_left


def test_it_waits_for_its_last_turns_when_no_rival_can_forestall_it():
    assert hard_claims(2, [("blue", "green", "orange")]) == [5, 3, 1]


def test_it_claims_early_in_a_crowd():
    first, _ = hard_claims(4, [(None, None, None)] * 3)
    assert first > 60


def test_it_leaves_a_hold_empty_rather_than_take_a_loss():
    game = new_game("kraby", 2)
    *_, last = (game.state for _ in turns(game))
    chequers = [("blue", "green")[(row + column) % 2] for row in range(9) for column in range(9)]
    chequers[40] = "island"
    board = tuple(tuple(chequers[row * 9 : row * 9 + 9]) for row in range(9))
    holds = ((None, "orange", "pink"), (None, None, None))
    game.state = replace(last, board=board, holds=holds, hands=((), ()), seat=0, phase="claim")
    sight = game.sight(0)
    assert len(sight.legal_moves) == 3
    assert move_of("hard", sight) == move_of("medium", sight) == PASS


def late_duel(seed):
    """Seat 0 may claim, with about ten cells left and both ships empty. The colours come best first."""
    game = new_game("kraby", 2, seed)
    while True:
        sight = game.sight(game.to_act[0])
        is_claim, values = sight.state["phase"] == "claim", sight.state["values"]
        if is_claim and sight.seat == 0 and sum(row.count(None) for row in sight.state["board"]) <= 10:
            return game, sorted(values, key=values.get, reverse=True)
        game.play(sight.seat, PASS if is_claim else move_of("medium", sight))


def test_it_takes_the_colour_that_the_rival_needs_for_its_last_hold():
    game, (best, second, third, worst) = late_duel(seed=0)
    game.state = replace(game.state, holds=((None, None, None), (None, second, third)))
    sight = game.sight(0)
    values = sight.state["values"]
    gain_by_denying = 2 * values[second] - values[best] - values[worst]
    assert gain_by_denying >= 6
    denial = {"type": "claim", "colour": best, "hold": 1}
    assert move_of("hard", sight, steps=600) == denial
    assert review.judged(sight, PASS)["best"] == denial


@pytest.mark.parametrize("seed", range(4))
def test_waiting_is_no_mistake_once_the_rivals_ship_is_full(seed):
    game, (best, second, third, _) = late_duel(seed)
    game.state = replace(game.state, holds=((None, None, None), (best, second, third)))
    assert review.judged(game.sight(0), PASS)["loss"] == 0
