"""Kraby: the set-up, the steps of a turn, claims and scoring."""

import pytest

from tests.games.kraby_diagrams import claim, position, ships, slide
from tests.games.playing import Match, types

FOUR_COLOURS = ["blue", "green", "orange", "pink"]
PASS = {"type": "pass"}
LAST_CELL = """
    * b b b b b b o g
    g g g g g o o o b
    b b b b b g g g g
    o o o o o o p p b
    b b b b O g o p g
    p p p p p g o p b
    b b b g g o o p g
    g o o p p p p p o
    b b g o g o g o g
"""


def claiming(*holds):
    """Seat 0 has slid a tile and may claim."""
    return Match("kraby", len(holds)).arrange(phase="claim", holds=ships(*holds))


def last_turn(*holds):
    return position(LAST_CELL).arrange(holds=ships(*holds), bag=(0, 0, 0, 0), hands=(("blue",), ()))


def any_slide(match):
    return match.legal_moves(match.to_act[0])[0]


@pytest.mark.parametrize(
    ("players", "size", "colours", "tiles", "figures_of_each", "claims_each"),
    [
        pytest.param(2, 9, FOUR_COLOURS, 80, 3, 3, id="ruling: two players leave out yellow"),
        pytest.param(3, 11, [*FOUR_COLOURS, "yellow"], 120, 3, 3, id="three players"),
        pytest.param(4, 11, [*FOUR_COLOURS, "yellow"], 120, 2, 2, id="four players"),
    ],
)
def test_the_set_up(players, size, colours, tiles, figures_of_each, claims_each):
    view = Match("kraby", players).view(0)
    sea = [[None] * size for _ in range(size)]
    sea[size // 2][size // 2] = "island"
    assert (view["size"], view["board"]) == (size, sea)
    assert (view["hand_sizes"], view["bag"]) == ([6] * players, tiles - 6 * players)
    assert (view["figures"], view["claims_each"]) == (dict.fromkeys(colours, figures_of_each), claims_each)
    assert (view["holds"], view["values"]) == ([[None] * 3] * players, dict.fromkeys(colours, 0))
    assert view["hand"] == sorted(view["hand"])


def test_a_turn_is_slide_draw_claim_and_then_play_passes_left():
    match = Match("kraby", 3, first_seat=2)
    assert match.refusal(2, PASS).code == "wrong_phase"
    move = any_slide(match)
    assert types(match.play(2, move)) == ["tile_slid", "tiles_drawn"]
    view = match.view()
    assert (view["phase"], view["hand_sizes"], view["bag"], match.to_act) == ("claim", [6, 6, 6], 101, [2])
    assert match.refusal(2, move).code == "wrong_phase"
    match.play(2, claim("pink", 3))
    view = match.view()
    assert (view["holds"][2], view["figures"]["pink"]) == ([None, None, "pink"], 2)
    assert (view["phase"], match.to_act) == ("slide", [0])


def test_only_its_owner_sees_a_drawn_tile():
    match = Match("kraby")
    _, drawn = match.play(0, any_slide(match))
    assert [match.game.mask(drawn, viewer)["tiles"] for viewer in (0, 1, None)] == [
        drawn["tiles"],
        None,
        None,
    ]
    assert match.view(None)["hand"] is None


def test_nothing_is_drawn_from_an_empty_bag():
    match = Match("kraby").arrange(bag=(0, 0, 0, 0))
    assert types(match.play(0, any_slide(match))) == ["tile_slid"]
    assert match.view()["hand_sizes"] == [5, 6]


def test_end_turn_passes_the_claim_in_the_same_move():
    match = Match("kraby")
    events = match.play(0, {**any_slide(match), "end_turn": True})
    assert (types(events), match.to_act) == (["tile_slid", "tiles_drawn", "claim_passed"], [1])


@pytest.mark.parametrize("end_turn", [False, True])
@pytest.mark.parametrize("holds", [("blue green pink", "- - -"), ("blue - pink", "- - -", "- - -", "- - -")])
def test_ruling_the_claim_is_skipped_when_none_is_possible(holds, end_turn):
    match = Match("kraby", len(holds)).arrange(holds=ships(*holds))
    events = match.play(0, {**any_slide(match), "end_turn": end_turn})
    assert (types(events), match.to_act) == (["tile_slid", "tiles_drawn"], [1])
    assert match.view()["phase"] == "slide"


@pytest.mark.parametrize(
    ("holds", "move", "code"),
    [
        (("blue - -", "- - -"), claim("green", 1), "hold_taken"),
        (("blue - -", "- - -"), claim("blue", 2), "colour_already_claimed"),
        (("- - -", "- blue -"), claim("blue", 2), "rival_has_same_hold"),
        (("- - -", "blue - -", "- blue -", "- - -"), claim("blue", 3), "no_figure_left"),
        (("- - -", "- - -"), claim("yellow", 1), "no_figure_left"),
        (("- - -", "- - -"), claim("blue", 0), "invalid_request"),
        (("- - -", "- - -"), claim("blue", 4), "invalid_request"),
    ],
)
def test_an_illegal_claim_names_its_rule(holds, move, code):
    assert claiming(*holds).refusal(0, move).code == code


def test_a_rivals_colour_may_go_in_another_hold():
    assert claiming("pink - -", "- blue green").legal_moves(0) == [
        claim("blue", 3),
        claim("green", 2),
        claim("orange", 2),
        claim("orange", 3),
        PASS,
    ]


@pytest.mark.parametrize(("ship", "free"), [("blue - -", {2, 3}), ("- blue -", {1, 3}), ("- - blue", {1, 2})])
def test_ruling_with_four_players_any_two_holds_may_be_used(ship, free):
    *claims, _ = claiming(ship, "- - -", "- - -", "- - -").legal_moves(0)
    assert {move["hold"] for move in claims} == free


@pytest.mark.parametrize(("size", "points"), [(1, -1), (2, 0), (3, 1), (4, 3), (5, 5), (6, 5), (9, 5)])
def test_what_a_group_is_worth(size, points):
    top_row = "b " * size + ". " * (9 - size)
    match = position("\n".join([top_row, *[". " * 9] * 8]))
    assert match.view()["values"]["blue"] == points


def test_neither_a_corner_nor_the_island_nor_the_edge_joins_a_group():
    match = position("""
        . . . . . . . . .
        . . . . . . . . .
        . . . . g . . . .
        . . . g . . . . .
        o . . b O b . . o
        . . . . p p . . .
        . . . . . p . . .
        . . . . . . . . .
        . . . . . . . . .
    """)
    assert match.view()["values"] == {"blue": -2, "green": -2, "orange": -2, "pink": 1}


def test_example_groups_of_7_5_4_3_2_1_1_and_1_are_worth_11_and_33_in_the_x3_hold():
    match = last_turn("- - blue", "- - -")
    match.play(0, slide("top", 0, end_turn=True))
    result = match.result
    sizes = [len(group["cells"]) for group in result["groups"] if group["colour"] == "blue"]
    assert sorted(sizes, reverse=True) == [7, 5, 4, 3, 2, 1, 1, 1]
    assert result["holds"][0] == [{"hold": 3, "colour": "blue", "value": 11, "points": 33}]
    assert (result["scores"], result["winners"]) == ([33, 0], [0])


def test_ruling_a_claim_is_offered_on_the_last_turn_too():
    match = last_turn("- - -", "blue - -")
    match.play(0, slide("left", 0))
    assert not match.over
    match.play(0, claim("blue", 2))
    assert match.result["scores"] == [22, 11]


def test_a_score_is_each_colours_value_times_its_hold():
    match = last_turn("blue orange pink", "pink green orange")
    match.play(0, slide("left", 0))
    # Green has groups of 5, 4, 2, 2 and eight of 1. Orange: 6, 4, 4, 2 and four of 1. Pink: 10 and 5.
    assert match.result["values"] == {"blue": 11, "green": 0, "orange": 7, "pink": 10}
    assert match.result["scores"] == [11 + 2 * 7 + 3 * 10, 10 + 2 * 0 + 3 * 7]


def test_ruling_empty_holds_score_0_and_ties_are_shared():
    match = last_turn("- - -", "- - -")
    match.play(0, slide("left", 0))
    match.play(0, PASS)
    assert (match.result["scores"], match.result["winners"]) == ([0, 0], [0, 1])


def test_ruling_with_no_legal_slide_left_the_game_is_scored_as_it_stands():
    # Play is not known to reach such a board, so this one has a space that was shut in from the start.
    match = position("""
        * # # # # # # # #
        # # # # # # # # #
        # # . # # # # # #
        # # # # # # # # #
        # # # # O # # # #
        # # # # # # # # #
        # # # # # # # # #
        # # # # # # # # #
        # # # # # # # # #
    """).arrange(holds=ships("- - blue", "- - -"))
    match.play(0, slide("top", 0, end_turn=True))
    assert (match.result["scores"], match.result["winners"]) == ([-3, 0], [1])
