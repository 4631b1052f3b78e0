"""All of Victory, as one object."""

from pathlib import Path

from tableside.games.game import Game
from tableside.games.victory.bots import BOTS
from tableside.games.victory.encoding import ENCODING
from tableside.games.victory.feats import FEATS
from tableside.games.victory.picture import PICTURE
from tableside.games.victory.position import position
from tableside.games.victory.rules import Victory
from tableside.games.victory.schemas import SCHEMAS

_HERE = Path(__file__).parent

GAME = Game(
    Victory(),
    BOTS,
    SCHEMAS,
    words=_HERE / "words.yaml",
    rules_text=_HERE / "rules_text",
    seat_fields=("dealer", "rival"),
    position=position,
    picture=PICTURE,
    feats=FEATS,
    encoding=ENCODING,
    in_app=True,
)
