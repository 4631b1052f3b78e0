"""Victory: placing and swapping colours on the scale."""

import pytest

from tests.games.playing import types
from tests.games.victory_diagrams import on_track, play, win_trick

FULL = "red blue yellow green purple orange"
BEFORE_A_VICTORY_SQUARE = """
    1 2 3
    0 1 .
"""


def place(colour):
    return {"type": "place", "colour": colour}


def swap(*colours):
    return {"type": "swap", "colours": list(colours)}


def choosing(scale):
    """Seat 1 has just landed on a Victory square."""
    match = on_track(BEFORE_A_VICTORY_SQUARE, scale)
    win_trick(match, 1)
    return match


def test_landing_on_a_victory_square_changes_the_scale_before_the_next_card():
    match = choosing("")
    assert (match.view()["phase"], match.to_act) == ("scale", [1])
    assert match.refusal(1, play("yellow-7")).code == "wrong_phase"
    match.play(1, place("green"))
    assert (match.view()["scale"], match.legal_moves(1)) == (["green"], [play("yellow-7")])


def test_ruling_the_scale_fills_upwards_so_the_newest_colour_is_the_strongest():
    match = choosing("red blue")
    match.play(1, place("green"))
    assert match.view()["scale"] == ["red", "blue", "green"]


def test_the_last_colour_still_waits_to_be_placed():
    assert choosing("red blue yellow green purple").legal_moves(1) == [place("orange")]


@pytest.mark.parametrize("move", [swap("purple", "red"), swap("red", "purple")])
def test_with_all_six_placed_any_two_are_swapped_named_in_either_order(move):
    match = choosing(FULL)
    assert len(match.legal_moves(1)) == 15
    match.play(1, move)
    assert match.view()["scale"] == ["purple", "blue", "yellow", "green", "red", "orange"]


@pytest.mark.parametrize(
    ("scale", "move", "code"),
    [
        ("red blue", place("red"), "already_on_scale"),
        ("red blue", swap("blue", "red"), "must_place"),
        ("red blue", place("pink"), "invalid_request"),
        (FULL, place("red"), "must_swap"),
        (FULL, swap("red", "red"), "same_colour"),
        (FULL, swap("pink", "red"), "invalid_request"),
        (FULL, swap("blue", "red", "red"), "invalid_request"),
    ],
)
def test_an_illegal_change_names_its_rule(scale, move, code):
    assert choosing(scale).refusal(1, move).code == code


@pytest.mark.parametrize(("scale", "move"), [("", place("red")), (FULL, swap("blue", "red"))])
def test_ruling_after_a_deals_last_trick_the_new_hands_come_before_the_choice(scale, move):
    match = on_track(BEFORE_A_VICTORY_SQUARE, scale, first_seat=1)
    events = win_trick(match, 1, last_of_deal=True)
    assert types(events) == ["card_played", "trick_won", "pawn_moved", "cards_dealt"]
    assert (len(match.view(1)["hand"]), match.view()["phase"], match.to_act) == (7, "scale", [1])
    match.play(1, move)
    assert (match.view()["dealer"], match.to_act) == (1, [0])
