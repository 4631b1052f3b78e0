"""A game that is written as people write them, and not as the template is."""

from dataclasses import dataclass

import pytest

from tableside.games import Game, Own, Public, SimpleRules, laws, move
from tableside.games.registry import GAMES
from tableside.store.transaction import Actor, transaction
from tableside.tables import lobby
from tableside.tables.schemas.options import with_defaults
from tests.support import expect


class MinesRules(SimpleRules):
    id = "mines"
    name = "Mines"
    min_players = max_players = 2

    @dataclass
    class State:
        grid: Public[list[list[str]]]
        phase: Public[str]
        laid: Own[list[list[int]]]

    def set_up(self, players, draws):
        return self.State([["-", "red-7"], ["2-1", "x"]], "dealt", [[], []])

    def moves(self, state, seat):
        return [{"type": "play", "sign": "-", "at": (0, column)} for column in (0, 1)]

    @move()
    def play(self, state, seat, draws, at: list[int], sign: str):
        state.laid[seat].append(at)

    def has_ended(self, state):
        return len(state.laid[1]) == 2

    def scores(self, state):
        return [0, 0]


@pytest.fixture
def playing(local, monkeypatch):
    monkeypatch.setitem(GAMES, "mines", Game(MinesRules()))
    ala, bo = local.players("Ala", "Bo")
    # The route's list of games was made before this one came.
    with transaction(local.database, local.now, Actor(ala.id)) as tx:
        made = lobby.create(tx, game="mines", options=with_defaults("mines", None), sit=True, nonce=None)
    expect(bo.post(f"/tables/{made.id}/seats", {}), 201)
    table = ala.start({"id": made.id})
    expect(ala.move(table, {"type": "play", "at": [0, 1], "sign": "-"}))
    return ala, bo, f"/tables/{made.id}"


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def test_a_move_may_be_called_play_and_be_listed_with_a_tuple():
    laws.check(Game(MinesRules()), games=1)


def test_the_text_keeps_a_grids_rows_and_a_states_own_words(playing):
    ala, bo, path = playing
    assert plain(expect(ala.get(f"{path}/text"))["position"]).splitlines()[2:-1] == [
        "Grid:",
        "- | red 7",
        "2-1 | x",
        "Phase: dealt",
        "Laid: Ala: (0, 1)",
    ]
    assert [each["label"] for each in expect(bo.get(f"{path}/text"))["moves"]] == ["play - 0 0", "play - 0 1"]


def test_the_log_names_a_secret_move_to_its_player_alone(local, playing):
    ala, bo, path = playing

    def last_event(reader):
        [item] = [each for each in expect(reader.get(f"{path}/feed", words="en"))["items"] if "table" in each]
        return item["events"][-1]

    mine = last_event(ala)
    assert plain(mine.pop("own_text")) == "Ala: play - 0 1."
    assert (plain(mine["text"]), mine["move"]) == ("Ala makes a move.", None)
    assert mine == last_event(bo) == last_event(local.player())
