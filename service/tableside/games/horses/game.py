"""All of Horses, as one object."""

from pathlib import Path

from tableside.games.game import Game
from tableside.games.horses.bots import BOTS
from tableside.games.horses.feats import FEATS
from tableside.games.horses.picture import PICTURE
from tableside.games.horses.position import position
from tableside.games.horses.rules import Horses
from tableside.games.horses.schemas import SCHEMAS

_HERE = Path(__file__).parent

GAME = Game(
    Horses(),
    BOTS,
    SCHEMAS,
    words=_HERE / "words.yaml",
    rules_text=_HERE / "rules_text",
    seat_fields=("winner",),
    position=position,
    picture=PICTURE,
    feats=FEATS,
    in_app=True,
)
