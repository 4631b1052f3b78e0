"""Horses at a live table: the ruling on who was fastest, and handicaps."""

import random

import pytest

from tableside.core import Refusal
from tests.games.horses_rounds import grab, roll
from tests.games.playing import Match, types

GRAB_RED = {"type": "grab", "round": 1, "tile": "red"}


def race(players=2, **setup):
    """A match in which red and red were just rolled, and the moment of the reveal."""
    match = Match("horses", players, **setup)
    return match, roll(match, "red red")


def winner(match):
    return match.view()["last_round"]["winner"]


def test_a_roll_is_revealed_to_everyone_800_ms_after_it_is_made():
    match, _ = race()
    assert {match.view(viewer)["reveal_at"] for viewer in (None, 0, 1)} == {"2026-01-01T12:00:00.800Z"}
    assert match.view()["closes_at"] == "2026-01-01T12:00:20.800Z"


@pytest.mark.parametrize(
    ("elapsed", "reaction_ms", "counted"),
    [
        pytest.param(700, None, 700, id="no measure, so the arrival counts"),
        pytest.param(700, 500, 500, id="lag is forgiven"),
        pytest.param(700, 300, 300, id="400 ms of lag is forgiven"),
        pytest.param(700, 299, 300, id="no more than 400 ms is forgiven"),
        pytest.param(700, 0, 300, id="a claim of 0 gains only 400 ms"),
        pytest.param(700, 900, 700, id="never slower than the arrival"),
        pytest.param(100, 0, 0, id="never below 0"),
        pytest.param(0, None, 0, id="at the reveal itself"),
    ],
)
def test_ruling_the_counted_time(elapsed, reaction_ms, counted):
    match, _ = race()
    assert grab(match, 0, "red", elapsed, reaction_ms=reaction_ms)[0]["ms"] == counted


def test_a_300_ms_reaction_over_a_slow_link_beats_a_400_ms_reaction_over_a_fast_one():
    match, _ = race()
    grab(match, 0, "red", elapsed=410, reaction_ms=400)
    grab(match, 1, "red", elapsed=650, reaction_ms=300)
    assert winner(match) == 1


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_on_a_tie_the_earlier_arrival_wins(first, second):
    match, _ = race()
    grab(match, first, "red", elapsed=500, reaction_ms=450)
    grab(match, second, "red", elapsed=600, reaction_ms=450)
    assert winner(match) == first


def test_a_round_settles_when_every_seat_has_grabbed():
    match, _ = race(3)
    assert types(grab(match, 0, "red", elapsed=500)) == ["tile_grabbed"]
    assert types(grab(match, 1, "blue", elapsed=510)) == ["tile_grabbed"]
    assert types(grab(match, 2, "red", elapsed=520)) == ["tile_grabbed", "round_settled"]


def test_a_round_settles_400_ms_after_the_best_counted_time():
    match, reveal = race(3)
    grab(match, 0, "red", elapsed=600, reaction_ms=500)
    assert match.due == reveal + 900
    grab(match, 1, "red", elapsed=700, reaction_ms=350)
    match.wait_until(reveal + 749)
    assert match.to_act == [2]
    match.wait_until(reveal + 750)
    assert winner(match) == 1


def test_a_grab_that_used_all_the_forgiveness_settles_the_round_at_once():
    match, _ = race()
    assert types(grab(match, 0, "red", elapsed=900, reaction_ms=100)) == ["tile_grabbed", "round_settled"]


def test_a_wrong_grab_does_not_hurry_the_others():
    match, reveal = race()
    grab(match, 0, "blue", elapsed=100)
    assert match.due == reveal + 20_000


def test_a_seat_that_has_not_grabbed_in_20_seconds_is_out():
    match, reveal = race()
    match.wait_until(reveal + 19_999)
    assert match.to_act == [0, 1]
    match.wait_until(reveal + 20_000)
    assert (winner(match), match.view()["round"]) == (None, 2)


def test_a_grab_in_the_last_moment_does_not_stretch_the_20_seconds():
    match, reveal = race()
    grab(match, 0, "red", elapsed=19_900)
    assert match.due == reveal + 20_000


def test_a_grab_before_the_reveal_is_refused_and_costs_nothing():
    match, reveal = race()
    match.wait_until(reveal - 1)
    assert match.refusal(0, GRAB_RED).code == "too_early"
    assert types(grab(match, 0, "red", elapsed=0)) == ["tile_grabbed"]


def test_a_late_grab_never_lands_on_the_next_roll():
    match, reveal = race()
    match.wait_until(reveal + 20_000)
    assert match.refusal(1, GRAB_RED).code == "round_over"
    match.wait_until(roll(match, "red red") + 100)
    assert match.refusal(1, GRAB_RED).code == "round_over"
    assert match.to_act == [0, 1]


def test_a_grab_for_a_round_to_come_is_too_early():
    match, reveal = race()
    match.wait_until(reveal + 100)
    assert match.refusal(0, {**GRAB_RED, "round": 2}).code == "too_early"


def test_a_round_is_over_on_time_even_if_its_timer_is_late():
    match, reveal = race()
    match.now = reveal + 20_001
    assert match.refusal(0, GRAB_RED).code == "round_over"


def test_a_negative_reaction_time_is_malformed():
    match, reveal = race()
    match.wait_until(reveal + 100)
    assert match.refusal(0, {**GRAB_RED, "reaction_ms": -1}).code == "invalid_request"


def test_a_deadline_rolls_for_a_late_player_but_never_grabs():
    match = Match("horses", 3, first_seat=1)
    assert match.game.on_the_clock(match.state) == (1,)
    assert match.miss_deadline(1) is None
    roll(match, "red red")
    assert match.game.on_the_clock(match.state) == ()


def test_a_handicap_is_added_to_the_counted_time():
    match, _ = race(handicaps_ms=(1_000, 0))
    grab(match, 0, "red", elapsed=600, reaction_ms=500)
    grab(match, 1, "red", elapsed=1_400)
    assert [each["ms"] for each in match.view()["last_round"]["grabs"]] == [1_500, 1_400]
    assert winner(match) == 1


def test_settling_waits_for_the_child_while_the_adults_handicap_runs():
    match, reveal = race(handicaps_ms=(1_000, 0))
    grab(match, 0, "red", elapsed=500)
    assert match.due == reveal + 1_900


def test_settling_waits_less_for_a_seat_with_a_handicap():
    match, reveal = race(handicaps_ms=(300, 0))
    grab(match, 1, "red", elapsed=500)
    assert match.due == reveal + 600


def test_settling_does_not_wait_for_a_seat_whose_handicap_alone_loses():
    match, _ = race(handicaps_ms=(200, 0))
    assert types(grab(match, 1, "red", elapsed=200)) == ["tile_grabbed", "round_settled"]


def test_a_seat_whose_handicap_leaves_it_1_ms_can_still_win():
    match, _ = race(handicaps_ms=(200, 0))
    grab(match, 1, "red", elapsed=201)
    grab(match, 0, "red", elapsed=400, reaction_ms=0)
    assert winner(match) == 0


def test_settling_early_never_changes_who_wins():
    rng = random.Random(0)
    for _ in range(1_000):
        handicaps = tuple(rng.choice([0, 0, 100, 500, 900]) for _ in range(4))
        # Coarse times make ties common, and ties are where a wait that is 1 ms off would show.
        arrivals = sorted(rng.randrange(0, 1_500, 100) + rng.choice([0, 99]) for _ in range(4))
        match, reveal = race(4, handicaps_ms=handicaps)
        correct = []
        for seat, elapsed in zip(rng.sample(range(4), 4), arrivals, strict=True):
            tile, reaction_ms = rng.choice(["red", "red", "blue"]), rng.randrange(0, 1_500, 100)
            if tile == "red":
                correct.append((min(elapsed, max(reaction_ms, elapsed - 400)) + handicaps[seat], seat))
            match.wait_until(reveal + elapsed)
            send(match, seat, {**GRAB_RED, "tile": tile, "reaction_ms": reaction_ms})
        _, fastest = min(correct, key=lambda timed: timed[0], default=(None, None))
        assert winner(match) == fastest


def send(match, seat, move):
    try:
        match.play(seat, move)
    except Refusal as refusal:
        if refusal.code != "round_over":
            raise
