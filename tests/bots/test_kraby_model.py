"""The bots' fast model of Kraby, held against the real rules."""

from collections import Counter
from random import Random

import pytest

from tableside.games.kraby.board import Shore
from tableside.games.kraby.bots.claims import Draft
from tableside.games.kraby.bots.grid import each_cell
from tableside.games.kraby.bots.playouts import Playouts
from tableside.games.kraby.bots.position import Position
from tableside.games.kraby.bots.weights import TUNINGS, company
from tableside.games.kraby.pieces import HOLDS
from tests.bots.playing import new_game, turns


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_slides_and_values_agree_with_the_rules(players, seed):
    game = new_game("kraby", players, seed)
    sea = Position(game.sight(0)).sea
    for sight, move in turns(game, seed=seed):
        assert {colour: shoal.value for colour, shoal in sea.shoals.items()} == sight.state["values"]
        if move["type"] == "slide":
            shore, position = Shore(game.state.board), Position(sight)
            cells = {slide: sea.grid.cell(*shore.slide(*slide).cell) for slide in shore.legal_slides()}
            assert set(each_cell(sea.stops())) == set(cells.values())
            for (side, line), cell in cells.items():
                assert position.cell_of({"side": side, "line": line}) == cell
            sea = sea.after(move["colour"], position.cell_of(move))
    assert not sea.stops()
    final = {colour: sea.forecast(colour, TUNINGS[company(players)].wanted, 0) for colour in sea.shoals}
    assert final == game.result()["values"]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_claims_agree_with_the_rules(players):
    for seed in range(10):
        for sight, _ in turns(new_game("kraby", players, seed), seed=seed):
            position = Position(sight)
            if position.sea.progress > 0.2:
                break
            if sight.state["phase"] == "claim":
                draft = Draft(position, dict.fromkeys(position.box.colours, 1))
                allowed = [
                    {"type": "claim", "colour": colour, "hold": hold}
                    for colour in position.box.colours
                    for hold in HOLDS
                    if draft.may_claim(sight.seat, colour, hold)
                ]
                assert [*allowed, {"type": "pass"}] == sight.legal_moves


@pytest.mark.parametrize("players", [2, 4])
def test_an_imagined_world_holds_exactly_the_unseen_tiles(players):
    game = new_game("kraby", players)
    for sight, _ in turns(game):
        position, state = Position(sight), game.state
        world = Playouts(position, position.open_stakes(sight.seat)).imagine(Random(0))
        assert [len(hand) for hand in world.hands] == sight.state["hand_sizes"]
        assert world.hands[sight.seat] == sight.state["hand"]
        in_bag = Counter(dict(zip(state.box.colours, state.bag, strict=True)))
        assert sum(map(Counter, world.hands), Counter(world.bag)) == sum(map(Counter, state.hands), in_bag)
