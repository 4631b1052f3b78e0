"""The log and the record on the wire."""

from tableside.api.schemas.options import Options
from tableside.api.schemas.unions import RESULT
from tableside.bots import LEVELS
from tableside.core.fields import (
    Answer,
    Union,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    one_of,
    tag,
    tagged,
    text,
)
from tableside.games.registry import GAMES
from tableside.games.schemas import AnyEvent


class TableCreated(AnyEvent):
    type = tag("table_created")
    format = number()
    game = known(GAMES)
    options = nested(Options)
    commitment = text()
    nonce = text("Only in the record.", null=True)


class SeatTaken(AnyEvent):
    type = tag("seat_taken")
    seat = number()
    bot = known(LEVELS, null=True)
    bot_number = number("Only for a room's bot.", required=False)
    nonce = text("Only in the record.", null=True)


class NonceAdded(AnyEvent):
    type = tag("nonce_added")
    seat = number()
    nonce = text("Only in the record.", null=True)


class SeatLeft(AnyEvent):
    """In the lobby. The seats after it are renumbered."""

    type = tag("seat_left")
    seat = number()


class HostChanged(AnyEvent):
    type = tag("host_changed")
    seat = number()


class HostShared(AnyEvent):
    """The seat's player has the host's powers too."""

    type = tag("host_shared")
    seat = number()


class StartPlanned(AnyEvent):
    type = tag("start_planned")
    first_seat = number(null=True)
    handicaps_ms = many(number(), null=True)


class GameStarted(AnyEvent):
    type = tag("game_started")
    rules_revision = number()
    players = number()
    first_seat = number()
    first_seat_drawn = flag()
    handicaps_ms = many(number())


class StandInStarted(AnyEvent):
    type = tag("stand_in_started")
    seat = number()
    reason = known(["left", "removed", "missed"])
    expelled = flag("By turns: its player was removed from the table's room.", required=False)


class SeatReturned(AnyEvent):
    type = tag("seat_returned")
    seat = number()


class SeatHandedOver(AnyEvent):
    type = tag("seat_handed_over")
    seat = number()
    taken_back = flag("Whether it went back to its first player.")
    renews_clock = flag("Whether a turn that was pending began afresh.", required=False)


class AutoPlaySet(AnyEvent):
    type = tag("auto_play_set")
    seat = number()
    on = flag()


class SeatResigned(AnyEvent):
    """A bot plays the seat out, unless the game ends here."""

    type = tag("seat_resigned")
    seat = number()


class TakebackAsked(AnyEvent):
    """It lapses when anybody moves, or a seat changes hands."""

    type = tag("takeback_asked")
    seat = number()


class TakebackAgreed(AnyEvent):
    type = tag("takeback_agreed")
    seat = number()


class TakebackRefused(AnyEvent):
    """Or withdrawn, if the seat is the asker's."""

    type = tag("takeback_refused")
    seat = number()


class MovesTakenBack(AnyEvent):
    """The game is again as it was at `to_version`. Later moves stay in the log, but do not count."""

    type = tag("moves_taken_back")
    seat = number()
    to_version = number()


class HolidaySet(AnyEvent):
    """The seat's clock is stopped from now on."""

    type = tag("holiday_set")
    seat = number()
    until = moment("Now, for a holiday that is ended.")


class TimeGiven(AnyEvent):
    """The deadline has moved on, for time that does not count against those who are to move."""

    type = tag("time_given")
    ms = number()


class PlayEnded(AnyEvent):
    type = tag("play_ended")
    reason = known(["resignation"], "Only if the game was not played to its end.", required=False)


class GameScored(AnyEvent):
    type = tag("game_scored")
    result = one_of(RESULT)


class TableAbandoned(AnyEvent):
    type = tag("table_abandoned")
    reason = known(["left", "expired", "closed"])


class RematchMade(AnyEvent):
    type = tag("rematch_made")
    table_id = text()


_OF_TABLES = tagged(
    "type",
    TableCreated,
    SeatTaken,
    NonceAdded,
    SeatLeft,
    HostChanged,
    HostShared,
    StartPlanned,
    GameStarted,
    StandInStarted,
    SeatReturned,
    SeatHandedOver,
    AutoPlaySet,
    SeatResigned,
    TakebackAsked,
    TakebackAgreed,
    TakebackRefused,
    MovesTakenBack,
    HolidaySet,
    TimeGiven,
    PlayEnded,
    GameScored,
    TableAbandoned,
    RematchMade,
)
EVENT = Union.of("Event", "type", _OF_TABLES, *(game.event_schemas for game in GAMES.values()))


class Events(Answer):
    events = many(one_of(EVENT), "In order and without gaps. What the viewer may not know is null.")
    more = flag("Whether to ask again, after the last of these.")


class RecordSeat(Answer):
    seat = number()
    name = text()
    bot = known(LEVELS, null=True)


class Record(Answer):
    """A finished game with nothing masked. `tableside verify` referees it again."""

    format = number("1 in this release.")
    game = known(GAMES)
    rules_revision = number()
    seed = text("In hex. Its SHA-256 is the commitment.")
    commitment = text()
    nonces = many(text(), "In the order in which they were mixed in.")
    options = nested(Options)
    seats = many(nested(RecordSeat))
    events = many(one_of(EVENT))
    result = one_of(RESULT)
