"""A review on the wire."""

from typing import ClassVar

from marshmallow import fields, validate

from tableside.core.fields import Answer, AnyField, many, nested, number, one_of
from tableside.games.registry import GAMES
from tableside.reviews.findings import MOST_DECISIONS
from tableside.tables.schemas.tables import Reason
from tableside.tables.schemas.unions import MOVE


def _share(doc: str) -> AnyField:
    return fields.Float(required=True, validate=validate.Range(0, 1), metadata={"description": doc})


class ReviewProgress(Answer):
    progress = _share("The share of the decisions that have been judged.")


class Decision(Answer):
    version = number("The table's version just before the move. Read the position with `?at=`.")
    seat = number()
    move = one_of(MOVE)
    best = one_of(MOVE, "A legal move there. It is `move` when nothing was lost.")
    loss = _share("The share of a win that was thrown away, judged on what the seat could see.")
    reason = nested(Reason, "Why `best` is good, as in a hint.")
    repeats = number("The `version` at which the seat first made this mistake, if it was earlier.", null=True)


class Chances(Answer):
    version = number()
    by_seat = many(_share("The chance to win, between players of about equal strength."))


class Review(Answer):
    """A race has its own summary, and the other games have `decisions` and `chances`."""

    decisions = many(
        nested(Decision), f"Every seat's moves in order, up to {MOST_DECISIONS}.", required=False
    )
    chances = many(nested(Chances), "Before each decision, and last the result.", required=False)

    class Meta(Answer.Meta):
        include: ClassVar = {
            name: field for game in GAMES.values() for name, field in game.schemas.summary.items()
        }
