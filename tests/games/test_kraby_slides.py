"""Kraby: where a tile stops, and which slides are illegal."""

import random
from itertools import product

import pytest

from tableside.games.kraby.board import Shore, new_board, with_tile
from tests.games.kraby_diagrams import marked, position, slide
from tests.games.playing import Match

SIDES = ("top", "bottom", "left", "right")
REEF = """
    . . . . # . . . .
    . . . . # . . . .
    . . . . # . . . .
    . . . . # . . . .
    . . . . O # . . .
    . . . . . # . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
"""


@pytest.mark.parametrize(
    ("side", "cell"), [("top", [3, 4]), ("bottom", [5, 4]), ("left", [4, 3]), ("right", [4, 5])]
)
def test_the_first_tile_stops_against_the_island(side, cell):
    match = Match("kraby")
    colour = match.view(0)["hand"][0]
    match.play(0, slide(side, 4, colour))
    assert match.view()["last_slide"] == {"seat": 0, "side": side, "line": 4, "cell": cell}
    assert match.view()["board"][cell[0]][cell[1]] == colour


@pytest.mark.parametrize(
    ("side", "line", "cell"),
    [("top", 5, [3, 5]), ("bottom", 5, [6, 5]), ("left", 5, [5, 4]), ("right", 0, [0, 5])],
)
def test_a_tile_stops_against_the_first_tile_and_moves_no_other(side, line, cell):
    match = position(REEF)
    expected = match.view()["board"]
    expected[cell[0]][cell[1]] = "blue"
    match.play(0, slide(side, line))
    assert match.view()["board"] == expected


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (slide("left", 6), "slides_off"),
        (slide("bottom", 0), "slides_off"),
        (slide("top", 4), "entry_blocked"),
        (slide("left", 4, "orange"), "not_in_hand"),
        (slide("left", 9), "no_such_line"),
        (slide("left", -5), "no_such_line"),
        (slide("above", 4), "invalid_request"),
    ],
)
def test_an_illegal_slide_names_its_rule(move, code):
    assert position(REEF).refusal(0, move).code == code


def test_example_sliding_in_from_the_right_would_shut_in_a_space():
    diagram = """
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . O # # . .
        . . . . # x # . .
        . . . . # . . . .
        . . . . # * . . .
        . . . . . . . . .
    """
    refusal = position(diagram).refusal(0, slide("right", 7))
    assert (refusal.code, list(refusal.params["cell"])) == ("unfillable_space", marked(diagram, "x"))


def test_ruling_a_space_is_unfillable_even_if_a_path_with_turns_leads_to_it():
    diagram = """
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . O # . . .
        . . . . # x . * .
        . . . . # # # # .
        . . . . . . . . .
        . . . . . . . . .
    """
    refusal = position(diagram).refusal(0, slide("top", 7))
    assert (refusal.code, list(refusal.params["cell"])) == ("unfillable_space", marked(diagram, "x"))


def test_a_space_with_one_open_line_left_is_allowed():
    diagram = """
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . O # # . .
        . . . . # . * . .
        . . . . # . . . .
        . . . . # . . . .
        . . . . . . . . .
    """
    assert position(diagram).play(0, slide("bottom", 6))[0]["cell"] == marked(diagram, "*")


@pytest.mark.parametrize(("size", "boards"), [(5, 60), (9, 4), (11, 2)])
def test_every_slide_is_judged_as_a_plain_reading_of_the_ruling_would(size, boards):
    rng = random.Random(size)
    verdicts = set()
    for _ in range(boards):
        board, taken = new_board(size), {(size // 2, size // 2)}
        while len(taken) < size * size:
            shore, landings = Shore(board), []
            for side, line in product(SIDES, range(size)):
                cell, fault = plain_slide(taken, size, side, line)
                judged = shore.slide(side, line)
                assert (judged.cell, judged.fault) == (cell, fault)
                verdicts.add(fault)
                landings += [cell] if cell else []
            cell = rng.choice(landings)
            board, taken = with_tile(board, cell, "blue"), taken | {cell}
    assert verdicts == {None, "slides_off", "entry_blocked", "unfillable_space"}


def plain_slide(taken, size, side, line):
    path = [(step, line) if side in ("top", "bottom") else (line, step) for step in range(size)]
    if side in ("bottom", "right"):
        path.reverse()
    if taken.isdisjoint(path):
        return None, "slides_off"
    if path[0] in taken:
        return None, "entry_blocked"
    cell = next(path[step - 1] for step in range(size) if path[step] in taken)
    after = taken | {cell}
    if any(is_shut_in(after, size, *empty) for empty in set(product(range(size), repeat=2)) - after):
        return None, "unfillable_space"
    return cell, None


def is_shut_in(taken, size, row, column):
    return (
        any((above, column) in taken for above in range(row))
        and any((below, column) in taken for below in range(row + 1, size))
        and any((row, left) in taken for left in range(column))
        and any((row, right) in taken for right in range(column + 1, size))
    )
