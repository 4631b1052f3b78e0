"""What the app shows of a game that it was not built with."""

from tableside.core.fields import Answer, anything, by_name, flag, many, nested, one_of, text
from tableside.tables.schemas.unions import STATE


class Fact(Answer):
    """One line of the position."""

    heading = text("Null for a line in the game's own words.", null=True)
    rows = many(many(text(), null=True), "One row, or those of a grid. A seat's secret row is null.")
    by_seat = flag("Whether there is a row for each seat.")
    own = flag("Whether it tells you more than it tells a spectator.")


class Covered(Answer):
    """What a spectator is shown."""

    state = one_of(STATE)
    facts = many(nested(Fact))


class BoardWords(Answer):
    """What `/text` says, in parts."""

    facts = many(nested(Fact))
    labels = many(text(), "One for each of `legal_moves`.")
    covered = nested(Covered, "For a shared phone. Null for a spectator.", null=True)


class GameWords(Answer):
    words = by_name(text(), "By key.")


class Lesson(Answer):
    steps = many(anything(), "Set positions for the app. Their form may change with any release.")
