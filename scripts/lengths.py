"""Prints how many turns each game takes, for the `length` in its pwa/src/games/ID/about/index.ts."""

from itertools import groupby
from statistics import mean

from tableside.bots.arena.match import Match
from tableside.core import Json
from tableside.games.registry import GAMES
from tableside.records.offline import record_of

SHORT_TRACK = {"track": {"goal": 16, "victory_squares": [3, 6, 9, 12]}}


def mean_turns(game: str, players: int, options: Json, games: int) -> float:
    """Between medium bots. A turn lasts until another seat moves, and in a race it is a round."""
    match = Match(game, ("medium",) * players, games, options=options)
    return mean(_turns(match, number) for number in range(games))


def _turns(match: Match, number: int) -> int:
    steps = match.play(number).steps
    if not GAMES[match.game].rules.has.race:
        return len(list(groupby(step.seat for step in steps if step.move)))
    record = record_of(match.game, match.options, match.table_seed(number), match.bots, steps)
    return sum(event["type"] == "round_settled" for event in record["events"])


if __name__ == "__main__":
    for game, options in [*((game, {}) for game in GAMES), ("victory", SHORT_TRACK)]:
        sizes = range(GAMES[game].rules.min_players, GAMES[game].rules.max_players + 1)
        print(game, options, [round(mean_turns(game, players, options, games=40)) for players in sizes])
