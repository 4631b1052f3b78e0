"""The house option that moves the handicaps."""

from tests.games.horses_rounds import grab, play_round, roll
from tests.games.playing import Match


def next_handicaps(match):
    return match.log[-1]["next_handicaps_ms"]


def test_each_tile_and_the_win_add_to_a_handicap_and_the_smallest_is_taken_off_all():
    match = Match("horses", 3, even_up=True)
    play_round(match, "red red", {0: "red"})
    assert next_handicaps(match) == [750, 0, 0]
    play_round(match, "blue blue", {1: "blue"})
    assert next_handicaps(match) == [1000, 750, 0]
    play_round(match, "red red", {2: "rosette-1"})
    assert next_handicaps(match) == [0, 0, 0]


def test_the_new_handicaps_count_in_the_next_round_which_shows_them():
    match = Match("horses", 2, even_up=True, handicaps_ms=(100, 0))
    play_round(match, "red red", {0: "red"})
    roll(match, "blue blue")
    grab(match, 0, "blue", elapsed=1000)
    grab(match, 1, "blue", elapsed=1800)
    last = match.view()["last_round"]
    assert (last["winner"], last["handicaps_ms"]) == (1, [850, 0])
    assert [each["ms"] for each in last["grabs"]] == [1850, 1800]


def test_a_round_that_nobody_wins_moves_nothing():
    match = Match("horses", 2, even_up=True)
    play_round(match, "red red", {0: "red"})
    play_round(match, "blue blue", {0: "green"})
    assert next_handicaps(match) == [750, 0]


def test_no_handicap_passes_twenty_seconds():
    match = Match("horses", 2, even_up=True, handicaps_ms=(19_900, 0))
    play_round(match, "red red", {0: "red"})
    assert next_handicaps(match) == [20_000, 0]


def test_without_the_option_the_log_says_nothing_of_handicaps():
    match = Match("horses", 2, even_up=False, handicaps_ms=(100, 0))
    play_round(match, "red red", {0: "red"})
    assert "handicaps" not in str(match.log)
    assert match.state.handicaps == (100, 0)


def test_a_best_time_is_a_players_own_right_grab_without_its_handicap():
    match = Match("horses", 3, even_up=True, handicaps_ms=(100, 0, 0))
    play_round(match, "red red", {1: "blue", 0: "red", 2: "red"})
    play_round(match, "blue blue", {2: "blue", 0: "blue"})
    log = [{"type": "game_started", "handicaps_ms": [100, 0, 0]}, *match.log]
    for version, event in enumerate(log):
        event.update(
            version=version, by="bot" if (event.get("seat"), event.get("round")) == (2, 2) else "player"
        )
    assert match.game.best_times(log) == {0: 510, 2: 520}
