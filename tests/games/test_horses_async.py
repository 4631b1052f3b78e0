"""Horses at the async pace, where each player looks at the dice in their own time."""

import pytest

from tests.games.horses_rounds import grab, reveal_for
from tests.games.playing import NOON, Match, types

LOOK = {"type": "look"}
HOUR = 3_600_000


def rolled_red(players=2, **setup):
    return Match("horses", players, pace="async", **setup).arrange(dice=("red", "red"))


def look_and_grab(match, seat, tile, elapsed):
    match.play(seat, LOOK)
    return grab(match, seat, tile, elapsed)


def test_the_table_rolls_by_itself_and_everyone_may_look():
    match = Match("horses", 3, pace="async")
    view = match.view(0)
    assert (view["phase"], view["dice"], view["reveal_at"]) == ("grab", None, None)
    assert [match.legal_moves(seat) for seat in match.seats] == [[LOOK]] * 3
    assert match.due is None


def test_a_look_gives_the_dice_and_a_reveal_of_your_own_800_ms_later():
    match = rolled_red()
    match.play(0, LOOK)
    match.wait_until(NOON + 5_000)
    match.play(1, LOOK)
    assert match.view(0)["dice"] == match.view(1)["dice"] == ["red", "red"]
    assert [reveal_for(match, seat) for seat in match.seats] == [NOON + 800, NOON + 5_800]


@pytest.mark.parametrize("viewer", [None, 1])
def test_nobody_else_sees_the_dice_until_they_look_or_the_round_settles(viewer):
    match = rolled_red()
    look_and_grab(match, 0, "red", elapsed=500)
    assert (match.view(viewer)["dice"], match.view(viewer)["reveal_at"]) == (None, None)
    assert not any(match.game.mask(event, viewer).get("dice") for event in match.log)
    match.miss_deadline(1)
    assert match.view(viewer)["last_round"]["dice"] == ["red", "red"]


def test_you_cannot_roll_or_look_twice_or_grab_before_your_own_reveal():
    match = rolled_red()
    grab_red = {"type": "grab", "round": 1, "tile": "red"}
    assert match.refusal(0, {"type": "roll"}).code == "wrong_phase"
    assert match.refusal(0, grab_red).code == "too_early"
    match.play(0, LOOK)
    assert match.refusal(0, LOOK).code == "wrong_phase"
    match.wait_until(NOON + 799)
    assert match.refusal(0, grab_red).code == "too_early"


def test_the_round_waits_for_everyone_and_the_faster_reaction_wins_hours_later():
    match = rolled_red()
    look_and_grab(match, 0, "red", elapsed=600)
    match.wait_until(NOON + 5 * HOUR)
    events = look_and_grab(match, 1, "red", elapsed=599)
    assert types(events) == ["tile_grabbed", "round_settled", "dice_hidden"]
    view = match.view(1)
    assert (view["won"], view["round"], view["phase"], view["dice"]) == ([[], ["red"]], 2, "grab", None)
    assert match.to_act == [0, 1]


def test_a_good_grab_by_a_rival_does_not_shorten_your_time():
    match = rolled_red()
    match.play(1, LOOK)
    look_and_grab(match, 0, "red", elapsed=100)
    assert match.due == NOON + 800 + 20_000


def test_the_20_seconds_run_from_each_players_own_reveal():
    match = rolled_red(3)
    match.play(0, LOOK)
    match.wait_until(NOON + 10_000)
    match.play(1, LOOK)
    match.wait_until(NOON + 20_799)
    assert match.to_act == [0, 1, 2]
    match.wait_until(NOON + 20_800)
    assert (match.to_act, match.view()["grabbed"]) == ([1, 2], [0])
    match.wait_until(NOON + 30_800)
    assert (match.to_act, match.due) == ([2], None)


def test_whoever_misses_the_deadline_without_looking_is_out_for_that_round_only():
    match = rolled_red()
    match.play(0, LOOK)
    assert match.game.on_the_clock(match.state) == (1,)
    assert types(match.miss_deadline(1)) == ["grab_missed"]
    assert match.refusal(1, LOOK).code == "not_your_turn"
    grab(match, 0, "red", elapsed=9_000)
    assert (match.view()["won"], match.legal_moves(1)) == ([["red"], []], [LOOK])


def test_a_handicap_counts_at_this_pace_too():
    match = rolled_red(handicaps_ms=(300, 0))
    look_and_grab(match, 0, "red", elapsed=500)
    look_and_grab(match, 1, "red", elapsed=799)
    assert match.view()["last_round"]["winner"] == 1


def test_the_table_does_not_roll_after_the_last_rosette():
    match = rolled_red().arrange(won=(("rosette-1", "rosette-2", "rosette-3", "rosette-4"), ("red",)))
    look_and_grab(match, 0, "rosette-5", elapsed=500)
    assert types(match.miss_deadline(1)) == ["grab_missed", "round_settled"]
    assert match.result["scores"] == [6, 0]
