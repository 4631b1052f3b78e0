"""The record of a game that was played without a server, made by refereeing its moves."""

from collections.abc import Iterable, Sequence

from tableside.bots import LEVELS
from tableside.bots.arena.playing import Step
from tableside.core import Json
from tableside.records.contents import summary
from tableside.tables.model.events import FORMAT, SeatTaken, without_player
from tableside.tables.model.referee import Referee


def record_of(game: str, options: Json, seed: bytes, names: Sequence[str], steps: Iterable[Step]) -> Json:
    """A seat named after a level is that built-in bot, and any other is a player. Seat 0 starts."""
    levels = [name if name in LEVELS else None for name in names]
    referee = Referee.of_new_table(game, options, seed, now=0)
    for seat, level in enumerate(levels):
        referee.announce(SeatTaken(type="seat_taken", seat=seat, bot=level, player=None, nonce=None))
    referee.start(first_seat=0, handicaps_ms=None)
    events: list[Json] = []
    for step in steps:
        events += referee.events
        referee = Referee(referee.table, seed, step.at)
        if step.seat is None or step.move is None:
            referee.run_timer()
        else:
            referee.move(step.seat, step.move, "bot" if levels[step.seat] else "player")
    referee.score()
    return {
        "format": FORMAT,
        "rules_revision": referee.table.rules.revision,
        "seed": seed.hex(),
        **summary(referee.table),
        "seats": [{"seat": seat, "name": name, "bot": levels[seat]} for seat, name in enumerate(names)],
        "events": [without_player(event) for event in (*events, *referee.events)],
    }
