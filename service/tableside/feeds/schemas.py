"""Feeds on the wire."""

from collections.abc import Mapping, Sequence

from marshmallow import Schema, fields, validate

from tableside.core.fields import (
    Answer,
    Query,
    Union,
    choice,
    flag,
    many,
    one_of,
    tag,
    tagged,
    text,
)
from tableside.core.words import LANGUAGES

LONGEST_WAIT = 30


class WaitingQuery(Query):
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(min=0),
        metadata={
            "description": f"Seconds to wait for news. More than {LONGEST_WAIT} counts as {LONGEST_WAIT}."
        },
    )


LONGEST_STREAM = 300


class FeedQuery(Query):
    cursor = text("Go on from here. The header `Last-Event-ID` comes before it.", required=False)
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(min=0),
        metadata={
            "description": f"Seconds to wait for news, or to stream. More than {LONGEST_WAIT} counts as "
            f"{LONGEST_WAIT}, or in a stream more than {LONGEST_STREAM} as {LONGEST_STREAM}."
        },
    )
    language = choice(LANGUAGES, "Adds a sentence in this language to each event.", required=False)
    words = choice(
        LANGUAGES,
        "For a game that the app was not built with: adds `words` in this language to its table. Its events "
        "then have sentences, and are masked as for a spectator.",
        required=False,
    )
    ping = fields.Float(
        load_default=15,
        validate=validate.Range(2, 30),
        metadata={"description": "Seconds between a stream's comments."},
    )


class FeedItem(Answer):
    reset = flag(
        "True on the first item if the cursor or `after` was ahead of the store, as after a restore. The "
        "feed has begun again, so drop all that it had told you.",
        required=False,
    )


class ResetItem(FeedItem):
    """Carries `reset` where there is nothing else to tell."""

    type = tag("reset")


class _Items(Union):
    """A feature adds a kind of item by subclassing `FeedItem`."""

    @property
    def variants(self) -> Mapping[str, Sequence[type[Schema]]]:
        return {
            value: [schema] for value, schema in sorted(tagged(self.tag, *FeedItem.__subclasses__()).items())
        }


ITEM = _Items("Item", "type")


class News(Answer):
    items = many(one_of(ITEM), "Empty if `wait` ran out.")
    cursor = text("Send it back to go on from here.")
