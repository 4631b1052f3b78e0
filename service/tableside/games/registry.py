"""The installed games. Each names its object in the entry point group `tableside.games`."""

from importlib.metadata import entry_points

from tableside.games.game import Game

_ENTRIES = sorted(entry_points(group="tableside.games"), key=lambda entry: entry.name)
GAMES: dict[str, Game] = {game.id: game for game in (entry.load() for entry in _ENTRIES)}
