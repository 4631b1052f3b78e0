from dataclasses import replace
from functools import cache
from random import Random

import pytest

from tableside.bots import hint, kraby, victory
from tableside.bots.reasons import REASONS
from tableside.games.kraby.board import groups
from tests.bots.playing import new_game, turns

EXPLAIN = {"kraby": kraby.explain, "victory": victory.explain}


@cache
def explained(game_id):
    """Reasons for good moves and for random ones, each with the state that followed."""
    cases = []
    for seed, level in enumerate(["medium", None] * 4):
        game = new_game(game_id, 2, seed)
        played = [(EXPLAIN[game_id](sight, move), game.state) for sight, move in turns(game, level, seed)]
        reasons, states = zip(*played, strict=True)
        cases += zip(reasons, [*states[1:], game.state], strict=True)
    return cases


@pytest.mark.parametrize("game_id", EXPLAIN)
def test_a_hint_is_a_legal_move_with_a_worded_reason(game_id):
    sight = new_game(game_id, 2).sight(0)
    given = hint(sight, Random(0), 10)
    assert given["move"] in sight.legal_moves
    assert set(given["reason"]) == {"code", "params", "text"}
    assert given["reason"]["code"] in REASONS[game_id]


@pytest.mark.parametrize(
    ("game_id", "rare"), [("kraby", {"claim_last_chance", "nothing_to_claim"}), ("victory", {"reach_goal"})]
)
def test_every_reason_is_used_and_can_be_worded(game_id, rare):
    worded = [reason.worded(game_id) for reason, _ in explained(game_id)]
    assert {reason["code"] for reason in worded} | rare == set(REASONS[game_id])
    assert all(reason["text"][0].isupper() and "{" not in reason["text"] for reason in worded)


def test_kraby_reasons_are_true_of_the_board():
    for reason, after in explained("kraby"):
        size = next(len(group.cells) for group in groups(after.board) if after.last_slide.cell in group.cells)
        match reason.code:
            case "grow_group":
                assert size == reason.params["size"]
            case "start_group" | "strand_tile":
                assert size == 1
            case "waste_tile":
                assert size > 5


def test_kraby_reasons_change_when_the_turns_run_out():
    *_, (sight, _) = turns(new_game("kraby", 2))
    sight = replace(sight, state={**sight.state, "holds": [[None] * 3] * 2})
    assert kraby.explain(sight, {"type": "claim", "colour": "blue", "hold": 3}).code == "claim_last_chance"
    assert kraby.explain(sight, {"type": "pass"}).code == "nothing_to_claim"


@pytest.mark.parametrize(
    ("hand", "card", "code"),
    [
        (("blue-2", "blue-9"), "blue-9", "take_trick"),
        (("blue-2", "blue-9"), "blue-2", "hold_back"),
        (("blue-2", "blue-3"), "blue-2", "throw_away"),
        (("green-1", "red-11"), "green-1", "trump"),
        (("blue-2", "victory"), "victory", "play_victory"),
        (("blue-2", "green-1"), "blue-2", "only_card"),
    ],
)
def test_victory_reasons_for_following_a_blue_five_with_green_on_the_scale(hand, card, code):
    game = new_game("victory", 2)
    game.state = replace(game.state, hands=(("red-1",), hand), trick=((0, "blue-5"),), scale=("green",))
    assert victory.explain(game.sight(1), {"type": "play", "card": card}).code == code


def test_a_winning_step_is_hinted():
    game = new_game("victory", 2)
    game.state = replace(game.state, pawns=(26, 27), phase="advance", chooser=0)
    given = hint(game.sight(0), Random(0), 10)
    assert (given["move"], given["reason"]["code"]) == ({"type": "advance"}, "reach_goal")


def test_horses_has_no_hints():
    with pytest.raises(ValueError, match="no hints in horses"):
        hint(new_game("horses", 2).sight(0), Random(), 10)
