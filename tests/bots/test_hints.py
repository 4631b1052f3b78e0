from dataclasses import replace
from random import Random

import pytest

from tableside.bots import LEVELS, Sight, choose, hint
from tableside.games.kraby import bots as kraby
from tableside.games.registry import GAMES
from tableside.games.thinking.bots import Bots
from tableside.games.victory import bots as victory
from tests.bots.playing import new_game, turns


@pytest.mark.parametrize("game_id", ["kraby", "victory"])
def test_a_hint_is_a_legal_move_with_a_worded_reason(game_id):
    sight = new_game(game_id, 2).sight(0)
    given = hint(sight, Random(0), 10)
    assert given["move"] in sight.legal_moves
    assert set(given["reason"]) == {"code", "params", "text"}
    assert given["reason"]["code"] in GAMES[game_id].bots.reasons


def test_kraby_reasons_change_when_the_turns_run_out():
    *_, (sight, _) = turns(new_game("kraby", 2))
    sight = replace(sight, state={**sight.state, "holds": [[None] * 3] * 2})
    assert kraby.explain(sight, {"type": "claim", "colour": "blue", "hold": 3}).code == "claim_last_chance"
    chequered = [[("blue", "pink")[(row + column) % 2] for column in range(9)] for row in range(9)]
    offers = [{"type": "claim", "colour": "blue", "hold": 3}, {"type": "pass"}]
    sight = replace(sight, state={**sight.state, "board": chequered}, legal_moves=offers)
    assert kraby.explain(sight, {"type": "pass"}).code == "nothing_to_claim"


@pytest.mark.parametrize(
    ("hand", "scale", "code"),
    [
        (("yellow-1", "blue-1"), (), "lead_best"),
        (("yellow-1", "blue-9"), (), "lead_low"),
        (("yellow-1", "blue-9"), ("yellow",), "lead_top_colour"),
        (("yellow-11", "blue-9"), ("yellow",), "lead_strong"),
    ],
)
def test_a_lone_yellow_one_is_not_called_strong(hand, scale, code):
    game = new_game("victory", 2)
    game.state = replace(game.state, hands=(hand, ("red-1", "red-2")), scale=scale)
    assert victory.explain(game.sight(0), {"type": "play", "card": hand[0]}).code == code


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


def test_one_function_gives_a_new_game_every_level(monkeypatch):
    monkeypatch.setitem(
        GAMES, "nim", replace(GAMES["kraby"], own_bots=Bots(lambda sight, rng: sight.legal_moves[-1]))
    )
    sight = Sight("nim", 0, {}, [{"type": "take", "count": 1}, {"type": "take", "count": 2}])
    assert [choose(level, sight, Random(), 10)["count"] for level in LEVELS] == [2, 2, 2]
