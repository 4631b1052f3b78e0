"""The rules of each game: pure code on the standard library, behind one protocol."""

from tableside.games.horses import Horses
from tableside.games.kraby import Kraby
from tableside.games.protocol import AnyGame
from tableside.games.victory import Victory

GAMES: dict[str, AnyGame] = {}
"""The newest rules of each game, which new games are played by."""
REVISIONS: dict[tuple[str, int], AnyGame] = {}
"""Every released revision. A game ends, and its record verifies, by the one that it began with."""


def register(*games: AnyGame) -> None:
    for game in games:
        REVISIONS[game.id, game.revision] = game
        if game.revision >= GAMES.get(game.id, game).revision:
            GAMES[game.id] = game


register(Horses(), Kraby(), Victory())
