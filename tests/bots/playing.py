"""Seeded games for the bots to look at."""

from random import Random

from tableside.bots import choose_within
from tableside.bots.local_game import LocalGame
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES
from tableside.games.thinking.budget import StepBudget


def new_game(game_id, players, seed=0, **options):
    return LocalGame(GAMES[game_id].rules, Setup(players, options=options), Chance(str(seed).encode()))


def move_of(level, sight, seed=0, steps=60):
    return choose_within(level, sight, Random(seed), StepBudget(steps))


def turns(game, level=None, seed=0, steps=0):
    """Each sight with the move that is about to be made from it: the level's, or else a random one."""
    rng = Random(seed)
    while not game.over:
        sight = game.sight(game.to_act[0])
        move = move_of(level, sight, rng.random(), steps) if level else rng.choice(sight.legal_moves)
        yield sight, move
        game.play(sight.seat, move)
