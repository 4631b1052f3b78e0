"""All of Kraby, as one object."""

from pathlib import Path

from tableside.games.game import Game
from tableside.games.kraby.bots import BOTS
from tableside.games.kraby.encoding import ENCODING
from tableside.games.kraby.feats import FEATS
from tableside.games.kraby.picture import PICTURE
from tableside.games.kraby.position import position
from tableside.games.kraby.rules import Kraby
from tableside.games.kraby.schemas import SCHEMAS

_HERE = Path(__file__).parent

GAME = Game(
    Kraby(),
    BOTS,
    SCHEMAS,
    words=_HERE / "words.yaml",
    rules_text=_HERE / "rules_text",
    position=position,
    picture=PICTURE,
    feats=FEATS,
    encoding=ENCODING,
    in_app=True,
)
