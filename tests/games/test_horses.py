"""Horses: the tiles, the target, and who wins."""

import pytest

from tests.games.horses_rounds import grab, play_round, roll
from tests.games.kits import HorsesKit
from tests.games.playing import Match, types


def holding(*won):
    """A match in which each seat has won the tiles named in its string."""
    return Match("horses", len(won)).arrange(won=tuple(tuple(tiles.split()) for tiles in won))


def test_twenty_one_horses_and_five_rosettes_lie_shuffled_in_the_middle():
    view = Match("horses").view()
    assert len(view["layout"]) == 26
    assert sorted(view["layout"]) == sorted(HorsesKit.tiles)
    assert view["middle"] == view["layout"] != Match("horses", seed=1).view()["layout"]


def test_ruling_the_dice_show_six_colours():
    rolls = [Match("horses", seed=seed).play(0, {"type": "roll"})[0]["dice"] for seed in range(60)]
    for die in zip(*rolls, strict=True):
        assert set(die) == {"blue", "green", "orange", "purple", "red", "yellow"}


def test_the_first_seat_rolls_and_then_everyone_may_grab_any_tile():
    match = Match("horses", 3, first_seat=2)
    view = match.view()
    assert (view["round"], view["phase"], view["roller"], view["dice"]) == (1, "roll", 2, None)
    assert (match.to_act, match.legal_moves(2)) == ([2], [{"type": "roll"}])
    match.play(2, {"type": "roll"})
    assert (match.view()["phase"], match.to_act) == ("grab", [0, 1, 2])
    assert match.legal_moves(0) == [{"type": "grab", "round": 1, "tile": tile} for tile in view["layout"]]


def test_example_yellow_and_blue_call_for_blue_yellow():
    match = Match("horses")
    outcome = play_round(match, "yellow blue", {1: "blue-yellow"})
    assert (outcome["target"], outcome["winner"]) == ("blue-yellow", 1)
    assert match.view()["won"] == [[], ["blue-yellow"]]


def test_example_purple_and_purple_call_for_purple():
    match = Match("horses")
    play_round(match, "purple purple", {0: "purple"})
    assert match.view()["won"] == [["purple"], []]


def test_example_the_lowest_rosette_takes_the_horse_from_a_rival():
    match = holding("rosette-1", "blue-green rosette-2")
    outcome = play_round(match, "blue green", {1: "rosette-4", 0: "rosette-3"})
    assert (outcome["target"], outcome["winner"]) == ("rosette-3", 0)
    assert outcome["stolen"] == {"tile": "blue-green", "seat": 1}
    assert match.view()["won"] == [["rosette-1", "rosette-3", "blue-green"], ["rosette-2"]]


def test_a_rosette_brings_nothing_more_when_the_horse_is_already_your_own():
    match = holding("red", "blue")
    assert play_round(match, "red red", {0: "rosette-1"})["stolen"] is None
    assert match.view()["won"] == [["red", "rosette-1"], ["blue"]]


def test_a_rosette_is_wrong_while_the_horse_is_in_the_middle():
    assert play_round(Match("horses"), "red red", {0: "rosette-1"})["winner"] is None


def test_a_tile_keeps_its_place_when_others_are_taken():
    match = Match("horses")
    layout = match.view()["layout"]
    play_round(match, "red red", {0: "red"})
    assert match.view()["layout"] == layout
    assert match.view()["middle"] == [tile for tile in layout if tile != "red"]


def test_a_wrong_grab_costs_nothing_but_puts_the_player_out_for_the_round():
    match = holding("green", "")
    roll(match, "red red")
    grab(match, 0, "blue", elapsed=100)
    assert match.refusal(0, {"type": "grab", "round": 1, "tile": "red"}).code == "not_your_turn"
    grab(match, 1, "red", elapsed=5_000)
    assert match.view()["won"] == [["green"], ["red"]]


def test_a_tile_that_has_left_the_middle_cannot_be_grabbed():
    match = holding("", "red")
    roll(match, "red red")
    match.wait_until(match.now + 900)
    assert match.refusal(0, {"type": "grab", "round": 1, "tile": "red"}).code == "not_in_middle"


def test_the_winner_of_a_round_rolls_next():
    match = Match("horses", 4)
    play_round(match, "red red", {3: "red"})
    view = match.view()
    assert (view["round"], view["phase"], view["roller"], match.to_act) == (2, "roll", 3, [3])
    assert (view["dice"], view["reveal_at"], view["grabbed"]) == (None, None, [])


def test_ruling_if_everybody_is_wrong_nothing_moves_and_the_same_player_rolls_again():
    match = holding("red", "").arrange(roller=1)
    outcome = play_round(match, "red red", {0: "blue", 1: "rosette-2"})
    assert (outcome["winner"], outcome["stolen"]) == (None, None)
    assert (match.view()["won"], match.view()["round"], match.to_act) == ([["red"], []], 2, [1])


def test_the_last_rosette_ends_the_game_and_its_horse_still_changes_hands():
    match = holding("rosette-1 rosette-2", "rosette-3 rosette-4 red")
    assert not match.over
    play_round(match, "red red", {0: "rosette-5"})
    assert match.result == {
        "winners": [0],
        "scores": [4, 2],
        "horses": [1, 0],
        "rosettes": [[1, 2, 5], [3, 4]],
    }
    assert match.refusal(1, {"type": "grab", "round": 1, "tile": "blue"}).code == "round_over"


def test_most_tiles_wins():
    match = holding(
        "rosette-1 rosette-2 rosette-3 rosette-4 rosette-5", "blue green orange purple red yellow"
    )
    assert (match.result["winners"], match.result["scores"]) == ([1], [5, 6])


def test_level_on_tiles_most_rosettes_wins():
    assert holding("rosette-4 rosette-5 red", "rosette-1 rosette-2 rosette-3").result["winners"] == [1]


def test_level_on_rosettes_the_highest_single_rosette_wins():
    assert holding("rosette-3 rosette-4", "rosette-1 rosette-5", "rosette-2").result["winners"] == [1]


def test_ruling_players_still_level_share_the_win():
    match = holding(
        "rosette-1 rosette-2 rosette-3",
        "blue green red yellow",
        "rosette-4 rosette-5",
        "orange purple blue-red green-red",
    )
    assert match.result["winners"] == [1, 3]


def test_a_grab_stays_secret_until_the_round_settles():
    match = Match("horses")
    roll(match, "red red")
    (event,) = grab(match, 1, "red", elapsed=500, reaction_ms=450)
    for viewer in (None, 0):
        assert match.game.mask(event, viewer) == {
            "type": "tile_grabbed",
            "seat": 1,
            "round": 1,
            **dict.fromkeys(["at", "tile", "ms", "reaction_ms"]),
        }
    assert (match.view()["grabbed"], match.view()["last_round"]) == ([1], None)
    assert types(grab(match, 0, "blue", elapsed=600)) == ["tile_grabbed", "round_settled"]
    assert match.view()["last_round"]["grabs"] == [
        {"seat": 1, "tile": "red", "ms": 450},
        {"seat": 0, "tile": "blue", "ms": 600},
    ]


@pytest.mark.parametrize("move", [{"type": "look"}, {"type": "grab", "round": 1, "tile": "red"}])
def test_before_the_roll_the_roller_can_only_roll(move):
    assert Match("horses").refusal(0, move).code == "wrong_phase"
