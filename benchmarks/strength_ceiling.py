"""Measures what more knowledge would gain Victory's hard bot in a duel with medium.

Run `python -m benchmarks.strength_ceiling` from the root. Every player meets the same deals.
"""

from collections.abc import Callable
from random import Random

import click

from tableside.bots import Sight
from tableside.bots.arena.standings import wilson_interval
from tableside.bots.local_game import LocalGame
from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES
from tableside.games.thinking.budget import StepBudget
from tableside.games.thinking.search import best_by_trial
from tableside.games.victory import bots as victory
from tableside.games.victory.bots.cards import NAMES, ORDINARY, VICTORIES, cards_named
from tableside.games.victory.bots.deal import Manner
from tableside.games.victory.bots.habits import Rival, watch
from tableside.games.victory.bots.trials import NEGLIGIBLE_CHANCE, Trial, moves_to_try
from tableside.games.victory.bots.worlds import World

Player = Callable[[Sight, Random, World], Json]
"""It is also given the real hands, which an honest one ignores."""

STEPS = 400
TRIES_TO_FIT = 30
MEDIUM = Manner()


def knows_the_rival(sight: Sight, rng: Random, _real: World) -> Json:
    """Honest, but takes the rival for medium: in its playouts, and in the hands that fit the play so far."""
    trial, rival = Trial(sight, rng), watch(sight.events, 2)[1 - sight.seat]

    def imagine() -> World:
        for _ in range(TRIES_TO_FIT):
            hands = trial.imagine().hands
            if _fits_medium(hands[1 - sight.seat], rival):
                break
        return World(hands, [MEDIUM, MEDIUM])

    moves = moves_to_try(sight, rng)
    return best_by_trial(moves, imagine, trial.outcome, StepBudget(STEPS), NEGLIGIBLE_CHANCE)


def sees_both_hands(sight: Sight, rng: Random, real: World) -> Json:
    """Hard's own search, in the real deal."""
    trial = Trial(sight, rng)
    return max(moves_to_try(sight, rng), key=lambda move: trial.outcome(real, move))


def _fits_medium(hand: int, rival: Rival) -> bool:
    if rival.last_raise and not rival.last_raise.suits(hand | rival.played_since_raise()):
        return False
    for play in reversed(rival.plays):
        hand |= 1 << play.card
        if play.to_beat is None:
            expected = play.ranking.strongest(hand)
        else:
            ordinary = hand & play.suit_led or hand & ORDINARY
            winners = ordinary & play.ranking.beaters[play.to_beat]
            expected = play.ranking.weakest(winners or hand & VICTORIES or ordinary)
        if NAMES[expected] != NAMES[play.card]:
            return False
    return True


def wins(player: Player, number: int) -> bool:
    game = LocalGame(GAMES["victory"].rules, Setup(2), Chance(f"ceiling/{number}".encode()))
    seat, rng = number % 2, Random(number)
    while not game.over:
        sight = game.sight(game.to_act[0])
        if sight.seat == seat and len(sight.legal_moves) > 1:
            real = World([cards_named(hand) for hand in game.state.hands], [MEDIUM, MEDIUM])
            game.play(seat, player(sight, rng, real))
        else:
            game.play(sight.seat, victory.medium(sight, rng))
    return seat in game.result()["winners"]


PLAYERS = {player.__name__: player for player in (knows_the_rival, sees_both_hands)}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(PLAYERS)))
@click.option("--games", type=click.IntRange(min=1), default=400, help="Games for each player.")
def main(names: tuple[str, ...], games: int) -> None:
    for name in names or PLAYERS:
        won = sum(wins(PLAYERS[name], number) for number in range(games))
        low, high = wilson_interval(won, games)
        click.echo(f"| `{name}` | {games} | {won / games:.1%} ({low:.0%} to {high:.0%}) |")


if __name__ == "__main__":
    main()
