"""When the hard bot claims."""

from dataclasses import replace

from tests.bots.playing import move_of, new_game, turns


def hard_claims(players, rival_ships):
    """The cells left at each of seat 0's claims, against rivals who begin with these ships and never add."""
    game, cells_left = new_game("kraby", players), []
    game.state = replace(game.state, holds=((None, None, None), *rival_ships))
    while not game.over:
        sight = game.sight(game.to_act[0])
        if sight.state["phase"] == "slide":
            move = move_of("medium", sight)
        else:
            move = move_of("hard", sight, steps=200) if sight.seat == 0 else {"type": "pass"}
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
    assert move_of("hard", sight) == move_of("medium", sight) == {"type": "pass"}
