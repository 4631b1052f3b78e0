"""The installed games. Each names its object in the entry point group `tableside.games`."""

import logging
import re
from collections.abc import Iterable
from importlib.metadata import EntryPoint, entry_points
from typing import NoReturn

from tableside.core import Refusal
from tableside.core.words import ENGLISH
from tableside.games import lesson
from tableside.games.game import Game

log = logging.getLogger(__name__)

ID_PATTERN = r"[a-z][a-z0-9_-]{0,31}"
MOST_PLAYERS = 8


class NotInstalled(Refusal):
    pass


class Games(dict[str, Game]):
    def __init__(self, entries: Iterable[EntryPoint]) -> None:
        self.left_out: dict[str, str] = {}
        """Why each entry that is no game here is not."""
        # Tableside's own come first, so that no package can take one's id.
        for entry in sorted(
            entries, key=lambda entry: (not entry.module.startswith("tableside."), entry.name)
        ):
            try:
                self._add(entry.load())
            except (Exception, SystemExit) as error:
                self.left_out[entry.name] = why = f"{type(error).__name__}: {error}"
                log.warning("The game %s (%s) is left out. %s", entry.name, entry.value, why)

    def __missing__(self, game: str) -> NoReturn:
        detail = (
            f"The game {game} is not installed on this server. Its tables are kept, and come back with it."
        )
        raise NotInstalled("game_not_installed", detail, game=game)

    def _add(self, game: object) -> None:
        if not isinstance(game, Game):
            raise TypeError("The entry point must name a tableside.games.Game.")
        if not re.fullmatch(ID_PATTERN, game.id):
            raise ValueError("An id is up to 32 small letters, digits, hyphens and underscores.")
        if game.id in self:
            raise ValueError(f"Another game has the id {game.id}.")
        if not 2 <= game.rules.min_players <= game.rules.max_players <= MOST_PLAYERS:
            raise ValueError(f"A game is for 2 to {MOST_PLAYERS} players.")
        _ = game.move_schemas, game.state_schema, game.result_schema, game.bots  # A wrong shape fails here.
        if not game.in_app:  # So does a file that is missing or wrong.
            _ = game.asset_names, game.how_to_play(ENGLISH), lesson.steps(game, ENGLISH)
        self[game.id] = game


GAMES = Games(entry_points(group="tableside.games"))
