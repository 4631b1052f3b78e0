"""All of Victory, as one object."""

from pathlib import Path

from tableside.games.game import Game
from tableside.games.victory.bots import BOTS
from tableside.games.victory.picture import PICTURE
from tableside.games.victory.rules import Victory
from tableside.games.victory.schemas import SCHEMAS

GAME = Game(Victory(), BOTS, SCHEMAS, words=Path(__file__).with_name("words.yaml"), picture=PICTURE)
