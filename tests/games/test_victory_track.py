"""Victory: the race along the track, and pushes."""

import pytest

from tests.games.playing import Match, random_match, types
from tests.games.victory_diagrams import on_track, pawns, play, win_trick

ADVANCE = {"type": "advance"}


def push(seat):
    return {"type": "push", "seat": seat}


def test_ruling_the_default_track():
    assert Match("victory").view()["track"] == {
        "goal": 28,
        "victory_squares": [3, 6, 9, 12, 15, 18, 21, 24],
        "red_squares": [22, 23, 24, 25, 26, 27],
    }


def test_the_first_trick_moves_one_pawn_off_the_shared_start():
    match = Match("victory", 3)
    assert types(win_trick(match, 1)) == ["card_played", "trick_won", "pawn_moved"]
    assert (match.view()["pawns"], match.to_act) == ([0, 1, 0], [1])


def test_a_pawn_jumps_all_occupied_squares_and_a_jumped_victory_square_does_nothing():
    match = on_track("""
        1 2 3 4 5
        0 1 2 . 3
    """)
    win_trick(match, 0)
    assert tuple(match.view()["pawns"]) == pawns("""
        1 2 3 4 5
        . 1 2 0 3
    """)
    assert match.view()["phase"] == "play"


def test_a_step_to_the_goal_wins_at_once_and_nothing_more_is_dealt():
    match = on_track("""
        20 21 22 23 24 25 26 27 28
         0  .  .  .  .  .  .  1  .
    """)
    assert types(win_trick(match, 1, last_of_deal=True)) == ["card_played", "trick_won", "pawn_moved"]
    assert (match.result["winners"], match.result["scores"]) == ([1], [20, 28])


def test_a_jump_to_the_goal_wins_too():
    match = on_track("""
        25 26 27 28
         0  2  1  .
    """)
    win_trick(match, 0)
    match.play(0, ADVANCE)
    assert (match.result["winners"], match.result["scores"]) == ([0], [28, 27, 26])


def test_ruling_a_winner_on_red_may_push_any_rival_on_red_ahead_or_behind():
    match = on_track("""
        21 22 23 24 25 26 27 28
         3  2  .  .  1  .  0  .
    """)
    assert types(win_trick(match, 1)) == ["card_played", "trick_won"]
    assert (match.view()["phase"], match.legal_moves(1)) == ("advance", [ADVANCE, push(0), push(2)])
    assert {match.refusal(1, push(seat)).code for seat in (1, 3, 4, -4)} == {"cannot_push"}
    assert match.refusal(1, play("yellow-7")).code == "wrong_phase"


@pytest.mark.parametrize(("winner", "squares"), [(0, [22, 23]), (1, [21, 24])])
def test_the_winner_is_asked_only_when_both_stand_on_red(winner, squares):
    match = on_track("""
        21 22 23
         0  .  1
    """)
    win_trick(match, winner)
    assert match.view()["pawns"] == squares
    assert match.refusal(winner, push(1 - winner)).code == "wrong_phase"


def test_a_pushed_pawn_goes_to_the_nearest_free_square_behind_it_and_the_winner_stays_and_leads():
    match = on_track("""
        22 23 24 25 26 27
         .  .  2  0  1  .
    """)
    win_trick(match, 0)
    assert types(match.play(0, push(1))) == ["push_chosen", "pawn_moved"]
    assert tuple(match.view()["pawns"]) == pawns("""
        22 23 24 25 26 27
         .  1  2  0  .  .
    """)
    assert (match.view()["phase"], match.to_act) == ("play", [0])


def test_ruling_a_player_pushed_to_a_victory_square_must_change_the_scale():
    match = on_track("""
        21 22 23
         .  1  0
    """)
    win_trick(match, 0)
    match.play(0, push(1))
    assert (match.view()["pawns"], match.view()["phase"], match.to_act) == ([23, 21], "scale", [1])
    match.play(1, {"type": "place", "colour": "red"})
    assert (match.view()["phase"], match.to_act) == ("play", [0])


def test_after_a_deals_last_trick_the_push_comes_first_then_the_deal_then_the_scale():
    match = on_track("""
        24 25 26
         .  0  1
    """)
    win_trick(match, 1, last_of_deal=True)
    assert (match.view()["hand_sizes"], match.to_act) == ([0, 0], [1])
    assert types(match.play(1, push(0))) == ["push_chosen", "pawn_moved", "cards_dealt"]
    assert (match.view()["hand_sizes"], match.view()["phase"], match.to_act) == ([7, 7], "scale", [0])


def test_a_table_may_have_its_own_track():
    diagram = """
        4 5 6 7
        0 . 1 .
    """
    match = on_track(diagram, track={"goal": 12, "victory_squares": [11, 5]})
    assert match.view()["track"] == {
        "goal": 12,
        "victory_squares": [5, 11],
        "red_squares": [6, 7, 8, 9, 10, 11],
    }
    win_trick(match, 0)
    assert match.view()["phase"] == "scale"


def test_on_the_shortest_track_a_push_can_go_back_past_every_other_pawn():
    diagram = """
        1 2 3 4 5 6 7
        . 2 3 4 5 1 0
    """
    match = on_track(diagram, track={"goal": 12, "victory_squares": []})
    win_trick(match, 0)
    match.play(0, push(1))
    assert match.view()["pawns"] == [7, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(("goal", "squares"), [(12, []), (12, range(1, 12)), (60, [1, 59])])
@pytest.mark.parametrize("players", [2, 6])
def test_games_on_extreme_tracks_end_at_the_goal(players, goal, squares):
    match = random_match("victory", players, track={"goal": goal, "victory_squares": list(squares)})
    assert match.result["winners"] == [match.result["scores"].index(goal)]
    landings = sum(event.get("to_square") in squares for event in match.log)
    assert types(match.log).count("colour_placed") == min(landings, 6)
    assert types(match.log).count("colours_swapped") == max(landings - 6, 0)
