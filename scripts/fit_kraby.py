"""Fits the weights of Kraby's hard bot. Run `python -m scripts.fit_kraby --help` from the root.

The bot plays a mix of one-move rivals. Each round refits its forecasts to the latest games. Each trial then
varies the numbers behind its claims at random, and keeps them if they do better in the same games. The same
options always give the same weights.
"""

from collections import deque
from math import tanh
from pathlib import Path
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

import click
import msgspec
import yaml

from benchmarks.strength_styles import blocker, early_claimer, late_claimer
from scripts.kraby_forecasts import History, Moment, blank, fitted
from tableside.bots.local_game import LocalGame
from tableside.games.chance import Chance
from tableside.games.kraby import bots as kraby
from tableside.games.kraby.bots import weights
from tableside.games.kraby.bots.claims import outlook
from tableside.games.kraby.bots.position import Position
from tableside.games.kraby.bots.weights import Tuning
from tableside.games.protocol import Setup
from tableside.games.registry import GAMES
from tableside.games.thinking.budget import StepBudget

RIVALS = (kraby.medium, early_claimer, late_claimer, blocker)
PLAYERS = {"duel": 2, "crowd": 4}
CLAIM_DRAFTS = 100
ROUNDS_REMEMBERED = 3
CLEAR_LEAD = 20
"""Points beyond which a lead is hardly better for being bigger."""
VARIED = {
    "optimism": 0.1,
    "hand_bonus": 0.1,
    "early_bonus": 0.7,
    "owner_bonus": 0.7,
    "own_bonus": 0.7,
    "claim_doubt": 0.08,
    "slide_doubt": 0.08,
    "close_margin": 1.0,
    "haste_once_begun": 0.08,
    "secrecy": 0.008,
    "forestalled": 0.08,
    "spite": 0.03,
}
"""The size of a random step in each."""


class Played(NamedTuple):
    lead: int
    histories: list[History]


def play(tuning: Tuning, players: int, seed: str) -> Played:
    """One game, in which slides go by the forecasts alone."""
    rng, game = Random(seed), LocalGame(GAMES["kraby"].rules, Setup(players), Chance(seed.encode()))
    seat, rival = rng.randrange(players), rng.choice(RIVALS)
    moments: dict[str, list[Moment]] = {colour: [] for colour in game.state.box.colours}
    while not game.over:
        sight = game.sight(game.to_act[0])
        if sight.seat != seat:
            move = rival(sight, rng)
        elif sight.state["phase"] == "claim":
            move = kraby.hard(sight, rng, StepBudget(CLAIM_DRAFTS), tuning)
        else:
            position = Position(sight, tuning)
            stakes = outlook(position, rng).stakes
            slide = max(position.sea.slides(position.hand, stakes, tuning))
            move, after = position.move_for(slide, sight.legal_moves), position.sea.after(*slide[1:])
            for colour, stake in stakes.items():
                in_hand = position.hand.count(colour) - (colour == slide.colour)
                moments[colour].append(Moment(after, in_hand, wanted=stake > 0))
        game.play(sight.seat, move)
    scores, shoals = game.result()["scores"], Position(game.sight(seat)).sea.shoals
    lead = scores.pop(seat) - max(scores)
    return Played(lead, [History(colour, moments[colour], shoals[colour].value) for colour in moments])


def learn_forecasts(tuning: Tuning, players: int, rounds: int, games: int, seed: int) -> Tuning:
    recent: deque[list[Played]] = deque(maxlen=ROUNDS_REMEMBERED)
    for number in range(rounds):
        recent.append([play(tuning, players, f"{seed}/round/{number}/{game}") for game in range(games)])
        click.echo(f"Round {number + 1}: {summary(recent[-1])}")
        tuning = fitted(tuning, [each for batch in recent for played in batch for each in played.histories])
    return tuning


def search_claims(tuning: Tuning, players: int, trials: int, games: int, seed: int) -> Tuning:
    rng = Random(seed)
    for number in range(trials):
        seeds = [f"{seed}/trial/{number}/{game}" for game in range(games)]
        merits = {
            candidate: fmean(tanh(play(candidate, players, each).lead / CLEAR_LEAD) for each in seeds)
            for candidate in (tuning, varied(tuning, rng))
        }
        tuning = max(merits, key=merits.__getitem__)
        click.echo(f"Trial {number + 1}: " + " against ".join(f"{merit:.3f}" for merit in merits.values()))
    return tuning


def varied(tuning: Tuning, rng: Random) -> Tuning:
    def near(value: float, step: float) -> float:
        return round(rng.gauss(value, step), 3)

    changes = {name: near(getattr(tuning, name), step) for name, step in VARIED.items()}
    changes["close_margin"] = max(changes["close_margin"], 1.0)
    haste = [near(chance, VARIED["haste_once_begun"]) for chance in tuning.haste]
    return msgspec.convert({**msgspec.to_builtins(tuning), **changes, "haste": haste}, Tuning)


def summary(games: list[Played]) -> str:
    leads = [game.lead for game in games]
    wins, error = fmean(lead > 0 for lead in leads), pstdev(leads) / len(leads) ** 0.5
    return f"won {wins:.0%} of {len(leads)} outright, with a mean lead of {fmean(leads):.1f} ± {error:.1f}"


@click.command(help=__doc__)
@click.argument("company", type=click.Choice(list(PLAYERS)))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), required=True, help="File to write.")
@click.option("--afresh", is_flag=True, help="Start from forecasts that know nothing.")
@click.option("--rounds", type=click.IntRange(min=0), default=8, show_default=True)
@click.option("--trials", type=click.IntRange(min=0), default=20, show_default=True)
@click.option("--games", type=click.IntRange(min=1), default=200, show_default=True, help="For each step.")
@click.option("--seed", type=int, default=0, show_default=True)
def main(company: str, out: Path, afresh: bool, rounds: int, trials: int, games: int, seed: int) -> None:
    players, current = PLAYERS[company], weights.TUNINGS[company]
    tuning = learn_forecasts(blank(current) if afresh else current, players, rounds, games, seed)
    tuning = search_claims(tuning, players, trials, games, seed)
    plain = msgspec.json.decode(msgspec.json.encode({**weights.TUNINGS, company: tuning}))
    out.write_text(yaml.safe_dump(plain, sort_keys=False, default_flow_style=None), encoding="utf-8")
    for name, each in (("The bot's weights", current), ("The new weights", tuning)):
        click.echo(f"{name} {summary([play(each, players, f'{seed}/test/{n}') for n in range(games)])}")


if __name__ == "__main__":
    main()
