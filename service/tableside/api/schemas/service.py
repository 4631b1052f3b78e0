"""What the service says about itself, and its errors."""

from marshmallow import validate

from tableside.api.error_codes import STATUSES
from tableside.core.fields import Answer, Query, anything, by_name, known, many, moment, nested, number, text
from tableside.games.registry import GAMES


class Game(Answer):
    id = known(GAMES)
    name = text()
    min_players = number()
    max_players = number()


class Games(Answer):
    games = many(nested(Game))


class Time(Answer):
    now = moment()


class Health(Answer):
    status = text()


class QrQuery(Query):
    path = text(
        "A path of the app, such as `/join/KQTM7`.",
        validate=validate.Regexp(r"^/(join|table|room|transfer|handover)/[A-Za-z0-9_-]{1,64}$"),
    )


class Problem(Answer):
    """An RFC 9457 problem document."""

    type = text("Always `about:blank`: `code` tells problems apart.")
    title = text()
    status = number()
    code = known(STATUSES, "Stable. A later release may add codes.")
    detail = text("The cause, in English.")
    params = anything("What `detail` mentions, for a client to word it in another language.")
    errors = by_name(
        many(text()), "For `invalid_request`: messages by field, as in `options.pace`.", required=False
    )
