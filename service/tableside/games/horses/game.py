"""All of Horses, as one object."""

from pathlib import Path

from tableside.games.game import Game
from tableside.games.horses.bots import BOTS
from tableside.games.horses.picture import PICTURE
from tableside.games.horses.rules import Horses
from tableside.games.horses.schemas import SCHEMAS

GAME = Game(Horses(), BOTS, SCHEMAS, words=Path(__file__).with_name("words.yaml"), picture=PICTURE)
