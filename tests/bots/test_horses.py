from dataclasses import replace
from random import Random
from statistics import median

import pytest

from tableside.bots import LEVELS, choose, ready_at
from tableside.games.horses.bots import REFLEXES
from tableside.games.horses.tiles import horse
from tableside.games.horses.timing import GRAB_WINDOW_MS, REVEAL_DELAY_MS
from tests.bots.playing import new_game


def after_the_roll(horse_is_gone=False):
    game = new_game("horses", 2)
    game.play(0, choose("easy", game.sight(0), Random(), 10))
    rolled = horse(game.state.dice)
    if horse_is_gone:
        game.state = replace(game.state, won=((rolled,), ()))
    return game.sight(1), "rosette-1" if horse_is_gone else rolled


def grabs(level, sight):
    return [choose(level, sight, Random(seed), 10) for seed in range(1000)]


def median_ms(level, sight):
    return median(grab["reaction_ms"] for grab in grabs(level, sight))


@pytest.mark.parametrize("horse_is_gone", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_grabs_in_time_and_errs_at_its_stated_rate(level, horse_is_gone):
    sight, wanted = after_the_roll(horse_is_gone)
    made = grabs(level, sight)
    assert all(grab["tile"] in sight.state["middle"] for grab in made)
    assert all(REFLEXES[level].fastest_ms <= grab["reaction_ms"] < GRAB_WINDOW_MS for grab in made)
    wrong = [grab["tile"] for grab in made if grab["tile"] != wanted]
    assert len(wrong) / len(made) == pytest.approx(REFLEXES[level].mistakes, rel=0.35)
    assert all(set(tile.split("-")) & set(sight.state["dice"]) for tile in wrong)


def test_higher_levels_are_faster_and_rosettes_take_longer():
    horses = [median_ms(level, after_the_roll()[0]) for level in LEVELS]
    rosettes = [median_ms(level, after_the_roll(horse_is_gone=True)[0]) for level in LEVELS]
    assert horses == sorted(horses, reverse=True)
    assert all(rosette > horse * 1.2 for horse, rosette in zip(horses, rosettes, strict=True))


def test_a_grab_can_be_planned_now_and_made_later():
    sight, _ = after_the_roll()
    planned = choose("medium", sight, Random("seed"), 10)
    assert choose("medium", sight, Random("seed"), 2000) == planned
    assert ready_at(sight, planned) == REVEAL_DELAY_MS + planned["reaction_ms"]
    assert ready_at(sight, {"type": "roll"}) is None
