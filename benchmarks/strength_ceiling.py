"""Measures what holds Victory's hard bot back in a duel with medium, by lifting one limit at a time.

Run `python -m benchmarks.strength_ceiling` from the root. Every player meets the same deals.
"""

from collections.abc import Callable
from itertools import combinations
from random import Random

import click

from tableside.bots import Sight, victory
from tableside.bots.arena.standings import wilson_interval
from tableside.bots.budget import StepBudget
from tableside.bots.local_game import LocalGame
from tableside.bots.search import best_by_trial
from tableside.bots.victory.cards import NAMES, ORDINARY, VICTORIES, cards_named, swapped
from tableside.bots.victory.deal import Deal, Manner
from tableside.bots.victory.habits import Rival, watch
from tableside.bots.victory.rules_of_thumb import may_push
from tableside.bots.victory.scale import scale_to_suit
from tableside.bots.victory.trials import NEGLIGIBLE_CHANCE, Trial, chance_to_win
from tableside.bots.victory.worlds import World
from tableside.core import Json
from tableside.games import GAMES
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.victory.cards import COLOURS

Player = Callable[[Sight, Random, World], Json]
"""It is also given the real hands, which an honest one ignores."""

STEPS = 400
TRIES_TO_FIT = 30
MEDIUM = Manner()


def hard(sight: Sight, rng: Random, _real: World) -> Json:
    return victory.hard(sight, rng, StepBudget(STEPS))


def knows_the_rival(sight: Sight, rng: Random, _real: World) -> Json:
    """Honest, but imagines only hands with which medium would have played just as it did."""
    trial, rival = Trial(sight, rng), watch(sight.events, 2)[1 - sight.seat]

    def imagine() -> World:
        for _ in range(TRIES_TO_FIT):
            hands = trial.imagine().hands
            if _fits_medium(hands[1 - sight.seat], rival):
                break
        return World(hands, [MEDIUM, MEDIUM])

    return best_by_trial(_moves(sight, rng), imagine, trial.outcome, StepBudget(STEPS), NEGLIGIBLE_CHANCE)


def sees_both_hands(sight: Sight, rng: Random, real: World) -> Json:
    """Hard's own search, in the real deal."""
    trial = Trial(sight, rng)
    return max(_moves(sight, rng), key=lambda move: trial.outcome(real, move))


def sees_and_plans(sight: Sight, rng: Random, real: World) -> Json:
    """Sees both hands, and tries every way to play out the deal against medium's answers."""
    solved: dict[tuple[object, ...], float] = {}

    def outcome(move: Json) -> float:
        deal = Deal.seen(sight).with_hands(real.hands)
        deal.make(move)
        return _best_chance(deal, sight.seat, solved)

    return max(_moves(sight, rng), key=outcome)


def _moves(sight: Sight, rng: Random) -> list[Json]:
    first_guess = victory.medium(sight, rng)
    if sight.state["phase"] == "advance" and not may_push(sight):
        return [first_guess]
    return sorted(sight.legal_moves, key=lambda move: move != first_guess)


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


def _best_chance(deal: Deal, seat: int, solved: dict[tuple[object, ...], float]) -> float:
    while True:
        if deal.played == 2:
            deal.close_trick()
            deal.advance()
        if not deal.hands[deal.seat] or deal.track.goal in deal.pawns:
            return chance_to_win(deal.track, tuple(deal.pawns), deal.chooser, seat)
        if deal.chooser == 1 - seat:
            deal.rescale(scale_to_suit(deal.hands[1 - seat], deal.ranking.scale))
        if deal.chooser == seat or deal.seat == seat:
            break
        deal.play(deal.natural_card(MEDIUM))
    led = deal.best_card if deal.played else None
    key = (*deal.hands, *deal.pawns, deal.ranking, deal.seat, deal.chooser, led)
    if key not in solved:
        solved[key] = max(_best_chance(after, seat, solved) for after in _choices(deal, seat))
    return solved[key]


def _choices(deal: Deal, seat: int) -> list[Deal]:
    hand, scale, choices = deal.hands[seat], deal.ranking.scale, []
    if deal.chooser == seat:
        placed = [(*scale, colour) for colour in COLOURS if colour not in scale]
        for rescaled in placed or [swapped(scale, *pair) for pair in combinations(COLOURS, 2)]:
            choices.append(deal.with_hands(deal.hands))
            choices[-1].rescale(rescaled)
        return choices
    legal = hand & (deal.suit_led | VICTORIES) if deal.played and hand & deal.suit_led else hand
    while legal:
        card = legal.bit_length() - 1
        legal ^= 1 << card
        choices.append(deal.with_hands(deal.hands))
        choices[-1].play(card)
    return choices


def wins(player: Player, number: int) -> bool:
    game = LocalGame(GAMES["victory"], Setup(2), Chance(f"ceiling/{number}".encode()))
    seat, rng = number % 2, Random(number)
    while not game.over:
        sight = game.sight(game.to_act[0])
        if sight.seat == seat and len(sight.legal_moves) > 1:
            real = World([cards_named(hand) for hand in game.state.hands], [MEDIUM, MEDIUM])
            game.play(seat, player(sight, rng, real))
        else:
            game.play(sight.seat, victory.medium(sight, rng))
    return seat in game.result()["winners"]


PLAYERS = {player.__name__: player for player in (hard, knows_the_rival, sees_both_hands, sees_and_plans)}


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
