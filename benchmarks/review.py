"""Measures whether reviews are worth believing, for docs/review.md. Run `python -m benchmarks.review`."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice, product
from random import Random
from statistics import fmean, stdev

import click

from benchmarks.review_blunders import BLUNDERS, Blunder, does_harm
from tableside.bots import Sight, review
from tableside.bots.arena.entrants import find_bot
from tableside.bots.local_game import LocalGame
from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES

LEVELS = ("random", "easy", "medium", "hard")
STEPS = {"kraby": 72, "victory": 300}
"""`hard`'s playouts for a move."""
CLAIM_STEPS = 400
"""A claim's playouts are far cheaper than a slide's, so a bot with a clock makes many more of them."""
TABLES = (
    ("medium", "medium"),
    ("easy", "easy"),
    ("easy", "medium"),
    ("medium", "medium", "medium"),
    ("medium", "easy", "medium", "easy"),
)
LATEST_BLUNDER = 50
"""A blunder is made at the first chance after a decision drawn from this many."""


def new_game(game_id: str, players: int, seed: str) -> LocalGame:
    return LocalGame(GAMES[game_id].rules, Setup(players), Chance(seed.encode()))


def turns(game: LocalGame, levels: Sequence[str], seed: str) -> Iterator[tuple[Sight, Json]]:
    """Each sight with its bot's move, which the caller plays."""
    rng = Random(seed)
    while not game.over:
        sight = game.sight(game.to_act[0])
        steps = CLAIM_STEPS if sight.state["phase"] == "claim" else STEPS[sight.game]
        yield sight, find_bot(levels[sight.seat], steps=steps)(sight, rng)


def calibration(game_id: str, games: int) -> list[tuple[float, float]]:
    """For each tenth, the mean chance that was given and the share of those seats that won."""
    tenths = defaultdict(list)
    for number, levels in enumerate(islice(cycle(TABLES), games)):
        game = new_game(game_id, len(levels), f"chances/{number}")
        given: list[tuple[int, float]] = []
        for sight, move in turns(game, levels, f"chances/{number}"):
            given += enumerate(review.chances(sight, game.state))
            game.play(sight.seat, move)
        winners = game.result()["winners"]
        for seat, chance in given:
            tenths[min(int(chance * 10), 9)].append((chance, (seat in winners) / len(winners)))
    return [
        (fmean(c for c, _ in cases), fmean(won for _, won in cases)) for _, cases in sorted(tenths.items())
    ]


def mean_loss(game_id: str, level: str, number: int) -> float:
    """Of one seat, in a game against `medium`."""
    game, seat, losses = new_game(game_id, 2, f"loss/{number}"), number % 2, []
    for sight, move in turns(game, ("medium", level) if seat else (level, "medium"), f"loss/{number}"):
        if sight.seat == seat:
            losses.append(review.judged(sight, move)["loss"])
        game.play(sight.seat, move)
    return fmean(losses)


def is_found(game_id: str, level: str, blunder: Blunder, number: int) -> bool | None:
    """Whether the level's one blunder is among its three costliest. None if it had no chance to make it."""
    seed = f"blunder/{number}"
    game, due = new_game(game_id, 2, seed), Random(seed).randrange(LATEST_BLUNDER)
    decisions: list[tuple[Sight, Json]] = []
    planted = None
    for sight, move in turns(game, ("medium", level) if number % 2 else (level, "medium"), seed):
        made = move
        if sight.seat == number % 2:
            bad = blunder(sight, move) if planted is None and len(decisions) >= due else None
            if bad and does_harm(game, move, bad):
                planted, made = len(decisions), bad
            decisions.append((sight, made))
        game.play(sight.seat, made)
    if planted is None:
        return None
    losses = [review.judged(*decision)["loss"] for decision in decisions]
    return sum(loss >= losses[planted] for loss in losses) <= 3


def seconds_to_review(game_id: str) -> float:
    game, spent = new_game(game_id, 2, "time"), 0.0
    for sight, move in turns(game, ("medium", "medium"), "time"):
        began = time.process_time()
        review.judged(sight, move)
        review.chances(sight, game.state)
        spent += time.process_time() - began
        game.play(sight.seat, move)
    return spent


@click.command(help=__doc__)
@click.option("--game", "only", type=click.Choice(list(STEPS)), help="Only this game.")
@click.option("--games", type=click.IntRange(min=0), default=400, help="Games for the chances.")
@click.option("--level-games", type=click.IntRange(min=0), default=30, help="Games for each level's loss.")
@click.option("--blunders", type=click.IntRange(min=0), default=30, help="Games for each kind of blunder.")
@click.option(
    "--blunderer",
    "blunderers",
    type=click.Choice(LEVELS),
    multiple=True,
    default=("hard", "medium"),
    help="The level in whose games blunders are planted.",
)
def main(only: str | None, games: int, level_games: int, blunders: int, blunderers: Sequence[str]) -> None:
    for game_id in [only] if only else STEPS:
        click.echo(f"{game_id}: {seconds_to_review(game_id):.1f} s of CPU for a two-player game")
        for given, won in calibration(game_id, games):
            click.echo(f"  given {given:.1%}, won {won:.1%}: {100 * (won - given):+.1f} points")
        for level in LEVELS if level_games > 1 else ():
            losses = [mean_loss(game_id, level, number) for number in range(level_games)]
            error = stdev(losses) / level_games**0.5
            click.echo(f"  {level}: mean loss {fmean(losses):.4f}, standard error {error:.4f}")
        for level, blunder in product(blunderers, BLUNDERS[game_id]) if blunders else ():
            tried = (is_found(game_id, level, blunder, number) for number in count())
            found = sum(islice((each for each in tried if each is not None), blunders))
            click.echo(f"  {level}, {blunder.__name__}: found {found} of {blunders}")


if __name__ == "__main__":
    main()
