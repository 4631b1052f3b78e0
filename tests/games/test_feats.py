"""What each game reads from a log for its awards."""

from tableside.games.registry import GAMES
from tests.games.playing import random_match


def figures(game, log, bots=()):
    return {feat.name: feat.figures(log, bots) for feat in GAMES[game].feats}


def move(kind, seat, by="player", **fields):
    return {"type": kind, "seat": seat, "by": by, **fields}


def horses_round(number, winner, *grabs, stolen=None):
    """Each grab is a seat, whether it was right, its counted time, and perhaps who made it."""
    made = [{"seat": seat, "tile": "red" if right else "blue", "ms": ms} for seat, right, ms, *_ in grabs]
    settled = {"version": number, "target": "red", "winner": winner, "grabs": made, "stolen": stolen}
    return [
        *(move("tile_grabbed", seat, *by, round=number) for seat, _, _, *by in grabs),
        {"type": "round_settled", "round": number, **settled},
    ]


def test_horses_takes_off_handicaps_and_credits_no_miss_and_no_stand_in():
    log = [
        {"type": "game_started", "handicaps_ms": [1000, 0]},
        *horses_round(1, 0, (0, True, 1400), (1, False, 100)),
        *horses_round(2, 0, (0, True, 1700), (1, True, 1900), stolen={"seat": 1}),
        *horses_round(3, None),
        *horses_round(4, 0, (0, True, 1500)),
        *horses_round(5, 1, (1, True, 200, "bot"), stolen={"seat": 0}),
    ]
    assert figures("horses", log) == {
        "quickest": {0: 400, 1: 1900},
        "run": {0: 2},
        "stolen": {0: 1},
        "right": {0: 3, 1: 1},
    }
    assert figures("horses", log, bots={1})["quickest"] == {0: 400, 1: 200}


def test_kraby_credits_a_group_to_the_slide_that_made_it():
    def slid(seat, side, *cell):
        return move("tile_slid", seat, colour="pink", side=side, cell=cell)

    log = [
        {"type": "game_started", "players": 4},
        *(slid(0, "top", 3, 8), slid(1, "top", 2, 8), slid(2, "right", 4, 9), slid(0, "right", 5, 9)),
        slid(1, "right", 3, 9),
        move("figure_claimed", 0, colour="pink", hold=3),
        move("figure_claimed", 1, colour="blue", hold=2),
        {"type": "game_scored", "result": {"values": {"pink": 10, "blue": -5}}},
    ]
    assert figures("kraby", log) == {"group": {0: 2, 1: 5}, "catch": {0: 30}, "slide": {0: 4, 1: 3, 2: 2}}


def test_victory_agrees_with_the_referee_and_takes_no_push_for_a_jump():
    match = random_match("victory", 5)
    found = figures("victory", [{**event, "by": "player"} for event in match.log])
    assert found["tricks"] == {seat: won for seat, won in enumerate(match.state.tricks_won) if won}
    ahead = [
        (seat, after - before)
        for step in match.steps
        for seat, (before, after) in enumerate(zip(step.before.pawns, step.after.pawns, strict=True))
    ]
    longest = {seat: max(far for who, far in ahead if who == seat) for seat in range(5)}
    assert found["jump"] == {seat: far for seat, far in longest.items() if far > 1} != {}
    assert sum(found["pushes"].values()) == sum(far < 0 for _, far in ahead) > 0
