"""The rules of each game: pure code on the standard library, behind one protocol."""

from tableside.games.horses import Horses
from tableside.games.kraby import Kraby
from tableside.games.protocol import AnyGame
from tableside.games.victory import Victory

_ALL: tuple[AnyGame, ...] = (Horses(), Kraby(), Victory())
GAMES: dict[str, AnyGame] = {game.id: game for game in _ALL}
