"""Webhooks and push subscriptions on the wire."""

import base64
from collections.abc import Iterable
from typing import Any, get_args

from marshmallow import ValidationError, fields, post_load, validate, validates, validates_schema

from tableside.core import Json
from tableside.core.fields import (
    Answer,
    AnyField,
    Request,
    choice,
    known,
    many,
    moment,
    nested,
    number,
    tag,
    tagged,
    text,
)
from tableside.games.registry import GAMES
from tableside.notifications.outbox import CHAT_TYPES, GROUP_TYPES, WEBHOOK_TYPES
from tableside.notifications.rows.endpoints import Chat

LONGEST_URL = 2048
FORMATS = ("json", *get_args(Chat))


def _url(doc: str) -> AnyField:
    return text(doc, validate=validate.Length(max=LONGEST_URL), metadata={"format": "uri"})


def _base64url(doc: str, length: int) -> AnyField:
    characters = (4 * length + 2) // 3
    pattern = f"^[A-Za-z0-9_-]{{{characters}}}={{0,2}}$"
    return text(doc, validate=validate.Regexp(pattern, error=f"Must be {length} bytes in base64url."))


def _language() -> AnyField:
    return text(
        "A language tag, by default from `Accept-Language`. Any but en, es, pl and sv gets English.",
        null=True,
        load_default=None,
        validate=validate.Length(max=35),
    )


def types_field(types: Iterable[str], doc: str) -> AnyField:
    return many(choice(types), doc, null=True, load_default=None, validate=validate.Length(max=20))


class WebhookAddress(Request):
    url = _url("A public `https` or `http` address. Redirects are not followed.")
    format = choice(
        FORMATS, "All but `json` get a sentence and a link, in that service's shape.", load_default="json"
    )
    language = _language()

    @post_load
    def without_pasted_spaces(self, body: Json, **_: Any) -> Json:
        return {**body, "url": body["url"].strip()}


class NewWebhook(WebhookAddress):
    types = types_field(
        WEBHOOK_TYPES.values(),
        "By default `turn.started` and `table.finished`, and for a chat all that is pushed.",
    )

    @validates_schema
    def a_chat_is_told_only_what_is_pushed(self, body: Json, **_: Any) -> None:
        if body["format"] != "json" and not set(body["types"] or ()) <= set(CHAT_TYPES):
            raise ValidationError(f"A chat can be told only of {', '.join(CHAT_TYPES)}.", "types")


class Webhook(Answer):
    id = text()
    url = text()
    format = known(FORMATS)
    language = text("That of a chat's sentences.", null=True)
    types = many(known(dict.fromkeys([*WEBHOOK_TYPES.values(), *GROUP_TYPES.values()])))
    created_at = moment()
    failing_since = moment("The first of an unbroken run of failed deliveries.", null=True)
    disabled_at = moment("When it was switched off. Delete it, and make another.", null=True)


class WebhookWithSecret(Webhook):
    secret = text("Verifies the signatures. It is shown this once. A chat has none.", null=True)


class Webhooks(Answer):
    webhooks = many(nested(Webhook))


class TableNews(Answer):
    table_id = text()
    game = known(GAMES)
    version = number("The table's version when this happened.")
    seat = number("Yours, or for a room's webhook the one whose turn it is. Otherwise null.", null=True)
    deadline = moment(null=True)
    room_id = text("Only for a room's webhook.", required=False)


class InvitationNews(TableNews):
    invitation_id = text()


class _AboutATable(Answer):
    timestamp = moment("When it happened. A retry does not change it.")
    data = nested(TableNews)


class TurnStarted(_AboutATable):
    """Your turn has begun.

    It is sent once a turn, and only to that player. A turn may hold several decisions, as Kraby's slide and
    claim do, so move until `legal_moves` is empty.
    """

    type = tag("turn.started")


class TableFinished(_AboutATable):
    """A game of yours has been scored.

    It is sent to the table's players and its host.
    """

    type = tag("table.finished")


class TableStarted(_AboutATable):
    """A game of yours has begun."""

    type = tag("table.started")


class TableChanged(_AboutATable):
    """A table of yours has a new version."""

    type = tag("table.changed")


class TableClosed(_AboutATable):
    """A table of yours has closed without a result."""

    type = tag("table.abandoned")


class SeatLost(_AboutATable):
    """Your seat has been taken from you.

    You were removed, a bot stands in for you, or the seat was handed to another device.
    """

    type = tag("seat.lost")


class InvitationReceived(_AboutATable):
    """You are invited to a table.

    Sit down to accept.
    """

    type = tag("invitation.received")
    data = nested(InvitationNews)


class RoundStarted(_AboutATable):
    """A room's round has begun.

    It is sent to the room's webhooks, and names the round's first table.
    """

    type = tag("round.started")


WEBHOOKS = tagged(
    "type",
    TurnStarted,
    TableFinished,
    TableStarted,
    TableChanged,
    TableClosed,
    SeatLost,
    InvitationReceived,
    RoundStarted,
)


class PushKey(Answer):
    public_key = text("In base64url. It is the `applicationServerKey` of `pushManager.subscribe`.")


class BrowserKeys(Request):
    p256dh = _base64url("The browser's public key, an uncompressed point on P-256.", length=65)
    auth = _base64url("The browser's authentication secret.", length=16)

    @validates("p256dh")
    def is_on_the_curve(self, key: str, **_: Any) -> None:
        from cryptography.hazmat.primitives.asymmetric import ec  # It is large, and many servers never push.

        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64.urlsafe_b64decode(key + "="))
        except ValueError as error:
            raise ValidationError("Must be a point on the curve P-256.") from error


class NewPushSubscription(Request):
    """What a browser's `PushSubscription.toJSON()` gives, and a language."""

    endpoint = _url("The push service's public `https` address.")
    expiration_time = fields.Float(
        data_key="expirationTime", allow_none=True, metadata={"description": "Ignored."}
    )
    keys = nested(BrowserKeys)
    language = _language()


class PushSubscription(Answer):
    id = text()
