import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks import strength_ceiling
from benchmarks.strength import STYLES, Row
from tableside.bots.arena.match import Match, Outcome
from tableside.bots.arena.standings import standings, wilson_interval
from tableside.cli import main
from tableside.records.verify import verify

pytestmark = pytest.mark.slow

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
        (["horses", "easy", "easy", "--options", "{even_up}"], "It is not JSON"),
        (["horses", "easy", "easy", "--options", "[]"], "--options"),
        (["horses", "easy", "easy", "--options", '{"even": true}'], '"even": ["Unknown field."]'),
        (["kraby", "easy", "easy", "--options", '{"even_up": true}'], "Is not an option of kraby"),
        (["victory", "easy", "easy", "--options", '{"track": {"goal": 3}}'], "goal"),
        (["victory", "easy", "easy", "--save", "own_bots.py/games"], "Not a directory"),
    ],
)
def test_bad_input_gets_a_clear_error(own_bots, args, message):
    result = arena(*args)
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    assert message in result.stderr


def test_a_bot_that_raises_in_another_process_is_named_with_its_game_seat_and_position(own_bots):
    lines = arena("victory", "easy", "own_bots:crash", "--seed", "7", "--jobs", "2").stderr.splitlines()
    assert lines[0] == "Error: Victory game 1 of seed 7, move 2, seat 1: own_bots:crash failed:"
    assert len(json.loads(lines[-2].removeprefix("sight.state: "))["trick"]) == 1


def test_a_round_that_is_over_before_the_slower_hands_arrive_is_no_fault():
    assert arena("horses", *["medium"] * 4, "--games", "100").exit_code == 0


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("horses", {"even_up": True}),
        ("horses", {"even_up": True, "pace": "async"}),
        ("kraby", {}),
        ("victory", {"track": {"goal": 12, "victory_squares": [4]}}),
    ],
)
def test_saved_games_verify_and_are_the_games_that_were_counted(own_bots, game_id, options):
    args = [game_id, "medium", "random", "--games", "2", "--options", json.dumps(options), "--json"]
    report = json.loads(arena(*args, "--save", "kept/games").stdout)
    records = [json.loads(path.read_text()) for path in sorted(Path("kept/games").iterdir())]
    scores = [verify(record).result["scores"] for record in records]
    assert report["results"][0]["mean_score"] == (scores[0][0] + scores[1][1]) / 2
    assert [seat["name"] for seat in records[1]["seats"]] == ["random", "medium"]
    assert all(record["options"] | options == record["options"] for record in records)


def test_saving_never_writes_over_another_game(tmp_path):
    for level in ("easy", "easy", "hard"):
        arena("horses", "easy", level, "--games", "1", "--save", str(tmp_path))
    assert {path.name for path in tmp_path.iterdir()} == {"horses-0-0001.json", "horses-0-0001-2.json"}


@pytest.mark.parametrize("rival", ["easy", "medium", "hard"])
def test_evening_up_gives_easy_an_even_game(rival):
    args = ["horses", "easy", rival, "--games", "100", "--options", '{"even_up": true}', "--json"]
    assert 0.35 <= json.loads(arena(*args).stdout)["results"][0]["win_share"] <= 0.65


def test_bots_that_never_finish_are_stopped(own_bots, monkeypatch):
    monkeypatch.setattr("tableside.bots.arena.playing.MOST_MOVES", 50)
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


def test_a_player_who_sees_both_hands_beats_medium():
    assert strength_ceiling.wins(strength_ceiling.sees_both_hands, 0)
