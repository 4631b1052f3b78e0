from itertools import combinations
from random import Random

import pytest

from tableside.rooms import scoring, seating


@pytest.mark.parametrize("most", [4, 6])
def test_as_few_tables_as_will_do_and_nearly_equal(most):
    for players in range(1, 65):
        sizes = seating.table_sizes(players, most)
        assert sum(sizes) == players > most * (len(sizes) - 1)
        assert max(sizes) <= min(most, min(sizes) + 1)


def rounds(players, most, count, seed):
    history, rng, names = seating.History(), Random(seed), [str(number) for number in range(players)]
    for _ in range(count):
        tables = seating.seat(names, most, history, rng)
        assert sorted(name for table in tables for name in table) == sorted(names)
        for table in tables:
            history.add(table, table[0])
    return history


@pytest.mark.parametrize(("players", "count"), [(16, 3), (64, 5)])
def test_mixing_repeats_no_pair_while_there_is_room(players, count):
    assert max(rounds(players, 4, count, seed=1).met.values()) == 1


@pytest.mark.parametrize(("players", "count"), [(4, 8), (8, 4), (12, 4)])
def test_first_seats_are_spread_evenly(players, count):
    firsts = rounds(players, 4, count, seed=2).went_first
    assert max(firsts.values()) - min(firsts[str(number)] for number in range(players)) <= 1


def test_swiss_seats_neighbours_unless_they_have_met():
    places, history = {name: place for place, name in enumerate("abcdef", 1)}, seating.History()

    def pairs():
        return ["".join(sorted(table)) for table in seating.seat("fedcba", 2, history, Random(0), places)]

    assert pairs() == ["ab", "cd", "ef"]
    history.add("ab", None)
    assert pairs() == ["ac", "bd", "ef"]


def test_swiss_finds_the_fewest_repeats_that_twelve_allow():
    history, first = seating.History(), ["abcd", "efgh", "ijkl"]
    for table in first:
        history.add(table, table[0])
    places = {name: 1 + 3 * index for table in first for index, name in enumerate(table)}
    tables = seating.seat(list(places), 4, history, Random(0), places)
    assert sum(history.met[pair] for table in tables for pair in combinations(table, 2)) == 3
    assert set("aei") < set(tables[0])


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2, 3, 4], [10, 7, 3, 0]),
        ([1, 1], [5, 5]),
        ([1, 1, 3], [8, 8, 0]),
        ([1, 2, 2], [10, 3, 3]),
        ([5, 4, 3, 2, 1], [0, 3, 5, 8, 10]),
    ],
)
def test_points_round_half_up(places, points):
    assert scoring.points(places) == points
