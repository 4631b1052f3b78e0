"""The game that `tableside game new` makes, and what the protocol's defaults give it."""

import runpy
import sys
from contextlib import chdir
from dataclasses import replace
from importlib.metadata import EntryPoint
from random import random
from types import SimpleNamespace

import pytest

from tableside.bots.arena.match import Match
from tableside.bots.local_game import LocalGame
from tableside.games import Chance, Game, Setup, laws, move
from tableside.games.registry import GAMES, Games
from tests.support import command


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    parent = tmp_path_factory.mktemp("own")
    with chdir(parent):
        assert command("game", "new", "my-chips").returncode == 0
        assert "cannot be made: File exists" in command("game", "new", "my-chips").stderr
    return parent / "my-chips"


@pytest.fixture(scope="module")
def game(folder):
    return runpy.run_path(folder / "tableside_game_my_chips.py")["GAME"]


def test_it_is_a_hundred_lines_at_most(folder):
    assert len((folder / "tableside_game_my_chips.py").read_text().splitlines()) <= 100


@pytest.mark.parametrize("name", ["Chips", "9lives", "a/b", "kraby"])
def test_a_name_that_cannot_be_an_id_makes_nothing(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("game", "new", name).returncode != 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("game_id", GAMES)
def test_the_built_in_games_keep_the_laws(game_id):
    rules = GAMES[game_id].rules
    fewest = type("Fewest", (type(rules),), {"max_players": rules.min_players})()
    laws.check(replace(GAMES[game_id], rules=fewest), games=1)


def leaking_view(base):
    class Broken(base):
        def view(self, state, viewer):
            return {**super().view(state, viewer), "next": state.fields["deck"][-1:]}

    return Broken


def peeking_moves(base):
    class Broken(base):
        def moves(self, state, seat):
            return super().moves(state, seat)[: 1 + (state.deck[-1:] > [12])]

    return Broken


def own_chance(base):
    class Broken(base):
        @move(public=True)
        def pay(self, state, seat, draws):
            super().pay(state, seat, draws)
            state.chips_on_it += int(1e9 * random())

    return Broken


def remembering(base):
    class Broken(base):
        def set_up(self, players, draws):
            self.prize = draws.below(1000)
            return super().set_up(players, draws)

        @move(public=True)
        def pay(self, state, seat, draws):
            super().pay(state, seat, draws)
            state.chips_on_it += self.prize

    return Broken


def unknown_field(base):
    class Broken(base):
        def moves(self, state, seat):
            return [{"type": "take", "quickly": True}]

    return Broken


def endless(base):
    class Broken(base):
        def moves(self, state, seat):
            return [{"type": "pay"}]

    return Broken


def raising(base):
    return type("Broken", (base,), {"scores": lambda self, state: 1 / 0})


@pytest.mark.parametrize(
    ("broken", "law"),
    [
        (leaking_view, "twin games"),
        (peeking_moves, "twin games"),
        (own_chance, "a replay gives the same game"),
        (remembering, "a replay gives the same game"),
        (unknown_field, "a legal move is never refused"),
        (endless, "a game ends"),
        (raising, "ZeroDivisionError"),
    ],
)
def test_the_check_names_the_law_that_is_broken_with_the_moves(game, monkeypatch, broken, law):
    monkeypatch.setattr(laws, "MOST_MOVES", 300)
    monkeypatch.setitem(GAMES, game.id, Game(broken(type(game.rules))()))
    done = command("game", "check", game.id)
    assert done.returncode == 1
    assert law in done.stdout
    assert "The moves of game" in done.stdout


def test_a_game_that_goes_otherwise_in_another_process_breaks_the_law_of_replay(game):
    dealt, *moved = laws.sample_log(game)
    laws.check_same_elsewhere(game, [dealt, *moved])
    with pytest.raises(laws.BrokenLaw, match="Sort a set"):
        laws.check_same_elsewhere(game, [{**dealt, "secret": {"deck": dealt["secret"]["deck"][::-1]}}])


def test_its_bots_beat_a_random_player(game, monkeypatch):
    monkeypatch.setitem(GAMES, game.id, game)
    outcomes = list(Match(game.id, ("easy", "random"), games=20).outcomes())
    assert sum(outcome.wins[0] for outcome in outcomes) >= 15


def test_a_move_is_secret_unless_it_says_otherwise(game):
    class Sealed(type(game.rules)):
        pay = move()(lambda self, state, seat, draws: None)

    rules = Sealed()
    played = LocalGame(rules, Setup(2), Chance(b"seed"))
    played.play(0, {"type": "pay"})
    own, others = (played.sight(seat).events[-1] for seat in (0, 1))
    assert (own["move"], others["move"]) == ({"type": "pay"}, None)
    assert (others["own"], others["secret"]) == ({"chips": [None, 6]}, None)
    assert "deck" not in played.sight(0).state


def test_a_game_that_fails_to_load_or_whose_id_is_taken_is_named_and_left_out(caplog, monkeypatch):
    monkeypatch.setitem(sys.modules, "usurper", sys.modules["tableside.games.kraby.game"])
    entries = {
        "a": "usurper:GAME",
        "b": "no_such_module:GAME",
        "c": "random:Random",
        "kraby": "tableside.games.kraby.game:GAME",
    }

    games = Games(EntryPoint(name, value, "tableside.games") for name, value in entries.items())

    assert (list(games), list(games.left_out)) == (["kraby"], ["a", "b", "c"])
    assert "The game a (usurper:GAME) is left out. ValueError: Another game has the id kraby." in caplog.text


@pytest.mark.parametrize(
    ("words", "label", "why"),
    [
        ("lesson.first: Pay.", "pay", "no lesson.first.why"),
        ("{lesson.first: Pay., lesson.first.why: Good.}", "steal", "no legal move has the label steal"),
        (None, "pay", "No such file"),
    ],
)
def test_a_game_whose_lesson_cannot_be_taught_is_named_and_left_out(game, tmp_path, words, label, why):
    if words:
        (tmp_path / "words.yaml").write_text(words)
    state = game.rules.State(9, 0, 1, [[], []], [1, 1], [5])
    taught = replace(game, words=tmp_path / "words.yaml", lesson={"first": (state, label)})
    entry = SimpleNamespace(name="mine", module="mine", value="mine:GAME", load=lambda: taught)
    assert why in Games([entry]).left_out["mine"]
