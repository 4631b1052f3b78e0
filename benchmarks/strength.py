"""Measures the tables of win shares in docs/bots.md. Run `python -m benchmarks.strength` from the root."""

import os
from dataclasses import dataclass

import click

from tableside.bots.arena.match import Match
from tableside.bots.arena.standings import standings

SEED = 1
THINK_MS = 50
STYLES = {
    "kraby": ("early_claimer", "late_claimer", "blocker"),
    "victory": ("hoarder", "bully", "odds_player"),
}


@dataclass(frozen=True, slots=True)
class Row:
    game: str
    players: int
    bot: str
    rival: str
    games: int

    def measure(self, jobs: int) -> str:
        is_style = self.rival in STYLES[self.game]
        rival = f"benchmarks.strength_styles:{self.rival}" if is_style else self.rival
        match = Match(self.game, (self.bot, *[rival] * (self.players - 1)), self.games, SEED, THINK_MS)
        standing = standings(match.bots, list(match.outcomes(jobs)))[0]
        low, high = standing.interval_95
        cells = (self.game, self.players, self.bot, self.rival, self.games)
        return f"| {' | '.join(map(str, cells))} | {standing.win_share:.1%} ({low:.0%} to {high:.0%}) |"


def rows(game: str, games: int, style_games: int) -> list[Row]:
    ladder = [("easy", "random"), ("medium", "random"), ("medium", "easy"), ("hard", "medium")]
    return [
        *(Row(game, players, bot, rival, games) for bot, rival in ladder for players in (2, 4)),
        *(Row(game, players, "hard", style, style_games) for style in STYLES[game] for players in (2, 4)),
    ]


@click.command(help=__doc__)
@click.option("--game", "only", type=click.Choice(list(STYLES)), help="Only this game.")
@click.option("--games", type=click.IntRange(min=1), default=400, help="Games a row between levels.")
@click.option("--style-games", type=click.IntRange(min=1), default=400, help="Games a row against a style.")
@click.option("--jobs", type=click.IntRange(min=1), default=os.cpu_count() or 1, help="Processes.")
def main(only: str | None, games: int, style_games: int, jobs: int) -> None:
    click.echo(
        "| Game | Players | Bot | Each rival | Games | Win share (95% interval) |\n" + "|---" * 6 + "|"
    )
    for game in [only] if only else STYLES:
        for row in rows(game, games, style_games):
            click.echo(row.measure(jobs))


if __name__ == "__main__":
    main()
