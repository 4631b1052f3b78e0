"""A review on the wire."""

from marshmallow import fields, validate

from tableside.analysis.reviews import MOST_DECISIONS
from tableside.api.schemas.fields import Answer, AnyField, many, nested, number, one_of, text
from tableside.api.schemas.tables import Reason
from tableside.api.schemas.unions import MOVE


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


class Chances(Answer):
    version = number()
    by_seat = many(_share("The chance to win, between players of about equal strength."))


class ReviewedGrab(Answer):
    seat = number()
    tile = text()
    ms = number("The counted time, handicap included.")
    reaction_ms = number("The counted time without the handicap.")


class ReviewedRound(Answer):
    version = number("The table's version once the round had settled.")
    round = number()
    target = text("The tile that was right.")
    winner = number(null=True)
    grabs = many(nested(ReviewedGrab), "In order of arrival. A seat that had not grabbed by then has none.")


class Review(Answer):
    """Horses has `rounds`, and the other games have `decisions` and `chances`."""

    decisions = many(
        nested(Decision), f"Every seat's moves in order, up to {MOST_DECISIONS}.", required=False
    )
    chances = many(nested(Chances), "Before each decision, and last the result.", required=False)
    rounds = many(nested(ReviewedRound), required=False)
