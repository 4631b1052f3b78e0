import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.strength import STYLES, Row
from tableside.bots.arena.match import Match, Outcome
from tableside.bots.arena.standings import standings, wilson_interval
from tableside.cli import main

OWN_BOTS = """
seats = []

def first(sight, rng):
    seats.append(sight.seat)
    return sight.legal_moves[0]

def cheat(sight, rng):
    return {"type": "play", "card": "ace"}

def crash(sight, rng):
    return 1 / 0

def dawdle(sight, rng):
    move = sight.legal_moves[0]
    return {**move, "reaction_ms": 60_000} if move["type"] == "grab" else move

def vague(sight, rng):
    return {**sight.legal_moves[0], "reaction_ms": "soon"}
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own_bots", None)


def arena(*args):
    return CliRunner().invoke(main, ["arena", "--jobs", "1", *args])


def test_the_table_shows_shares_and_intervals():
    result = arena("horses", "hard", "easy", "--games", "10")
    assert result.exit_code == 0
    assert "100.0%" in result.stdout
    assert "72.2% to 100.0%" in result.stdout


def test_the_installed_command_finds_a_bot_in_the_current_folder_and_repeats_on_any_number_of_cores(own_bots):
    args = ["victory", "own_bots:first", "hard", "random", "--games", "4", "--steps", "20", "--json"]
    command = [Path(sys.executable).with_name("tableside"), "arena", *args, "--jobs", "2"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)
    assert report == json.loads(arena(*args).stdout)
    assert report != json.loads(arena(*args, "--seed", "1").stdout) | {"seed": 0}
    assert [line["bot"] for line in report["results"]] == ["own_bots:first", "hard", "random"]
    assert sum(line["win_share"] for line in report["results"]) == pytest.approx(1)


def test_seats_rotate(own_bots):
    match, seats = Match("victory", ("own_bots:first", "random", "random"), games=4), []
    for _ in match.outcomes():
        seen = sys.modules["own_bots"].seats
        seats.append(set(seen))
        seen.clear()
    assert seats == [{0}, {1}, {2}, {0}]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["chess", "easy", "easy"], "'chess' is not one of"),
        (["kraby", "easy"], "Kraby takes 2 to 4 bots, and you named 1"),
        (["kraby", "easy", "expert"], "There is no bot 'expert'"),
        (["kraby", "easy", "nowhere:bot"], "Cannot import 'nowhere'"),
        (["kraby", "easy", "own_bots:seats"], "no callable named 'seats'"),
        (["kraby", "easy", "easy", "--games", "0"], "--games"),
        (["victory", "easy", "own_bots:cheat"], "not one of sight.legal_moves"),
        (["victory", "easy", "own_bots:crash"], "ZeroDivisionError"),
        (["horses", "easy", "own_bots:vague"], "reaction_ms='soon'"),
    ],
)
def test_bad_input_gets_a_clear_error(own_bots, args, message):
    result = arena(*args)
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    assert message in result.stderr


def test_bots_that_never_finish_are_stopped(own_bots, monkeypatch):
    monkeypatch.setattr("tableside.bots.arena.match.MOST_MOVES", 50)
    assert "still going after 50 moves" in arena("horses", "own_bots:dawdle", "own_bots:dawdle").stderr


def test_a_shared_win_is_split():
    first, second = standings(["a", "b"], [Outcome((0.5, 0.5), (7, 7)), Outcome((1, 0), (9, 2))])
    assert (first.wins, first.win_share, first.mean_score) == (1.5, 0.75, 8)
    assert (second.wins, second.win_share, second.mean_score) == (0.5, 0.25, 4.5)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_intervals_are_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(("game_id", "style"), [(game, style) for game in STYLES for style in STYLES[game]])
def test_each_sparring_style_plays_a_row_of_the_strength_table(game_id, style):
    assert Row(game_id, 3, "medium", style, games=1).measure(jobs=1).startswith(f"| {game_id} | 3 | medium |")
