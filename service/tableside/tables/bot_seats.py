"""Seats bots at a table. They get what a player in their seat would get, and are trusted no further."""

import logging
from collections.abc import Sequence
from random import Random

from tableside import bots
from tableside.bots import Sight
from tableside.core import Json
from tableside.tables.model.events import is_table_event
from tableside.tables.model.fold import standing_events
from tableside.tables.model.table import STAND_IN_LEVEL, AnyTable

log = logging.getLogger(__name__)


def sight(table: AnyTable, seat: int, events: Sequence[Json] = ()) -> Sight:
    rules = table.rules
    return Sight(
        game=table.game,
        seat=seat,
        state=rules.view(table.state, seat),
        legal_moves=rules.legal_moves(table.state, seat),
        events=[rules.mask(event, seat) for event in standing_events(events) if not is_table_event(event)],
    )


def dice_for(table: AnyTable, seat: int, bot_seed: str) -> Random:
    """A bot's own chance. It is the same all turn, so a move in a race can be planned now and made later."""
    return Random(f"{bot_seed}/{table.rules.turn(table.state)}/{seat}")


def choose(table: AnyTable, seen: Sight, bot_seed: str, think_ms: int | None = None) -> Json:
    """The move of the seat's bot or, should that fail, a legal one."""
    level = table.seats[seen.seat].level or STAND_IN_LEVEL
    rng = dice_for(table, seen.seat, bot_seed)
    try:
        move = bots.choose(level, seen, rng, think_ms or table.options["bot_think_ms"])
        if not table.rules.is_legal(table.state, seen.seat, move):
            raise ValueError("The bot chose an illegal move")
    except Exception:
        fields = {"game": table.game, "level": level, "version": table.version}
        log.exception("A bot failed, so a legal move is made for it", extra={"fields": fields})
        move = table.rules.timed(rng.choice(table.rules.legal_moves(table.state, seen.seat)), 0)
    return move
