"""All of Kraby, as one object."""

from pathlib import Path

from tableside.games.game import Game
from tableside.games.kraby.bots import BOTS
from tableside.games.kraby.picture import PICTURE
from tableside.games.kraby.rules import Kraby
from tableside.games.kraby.schemas import SCHEMAS

GAME = Game(Kraby(), BOTS, SCHEMAS, words=Path(__file__).with_name("words.yaml"), picture=PICTURE)
