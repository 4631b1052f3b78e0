"""Owners' affairs on the wire."""

from marshmallow import validate

from tableside.core.fields import (
    Answer,
    AnyField,
    Filters,
    Query,
    Request,
    flag,
    known,
    many,
    moment,
    nested,
    number,
    tag,
    text,
)
from tableside.feeds.schemas import FeedItem
from tableside.players.names import AVATARS
from tableside.players.schemas import Profile, name_field


def _place() -> AnyField:
    return text("The id of a table or of an open room.", validate=validate.Regexp(r"^[A-Za-z0-9_-]{1,64}$"))


class NamesakesQuery(Query):
    place = _place()
    name = text("Letter case and invisible characters do not matter.", validate=validate.Length(max=256))


class Namesake(Answer):
    key = text()
    name = text()
    avatar = known(AVATARS, null=True)
    here = flag("Whether they have been there in the last three minutes.")


class Namesakes(Answer):
    namesakes = many(nested(Namesake))


class NewSignInRequest(Request):
    place = _place()
    key = text("A namesake's.", validate=validate.Length(1, 64))


class SignInRequest(Answer):
    id = text()
    number = text("The owners see it too, and so can tell this request from another's.")
    status = known(("waiting", "approved", "refused"))
    owner_here = flag("Whether an owner has been seen in the last three minutes.")


class MadeSignInRequest(SignInRequest):
    token = text("It is the player's once the request is approved. It is shown this once.")


class WaitingRequest(Answer):
    id = text()
    number = text()
    player = nested(Profile, "Whom they claim to be.")


class SignInRequestsItem(FeedItem):
    """All who wait for an owner to sign them in."""

    type = tag("sign_in_requests")
    requests = many(nested(WaitingRequest))


class SignedInByOwnerItem(FeedItem):
    """When an owner last signed a device in as you."""

    type = tag("signed_in_by_owner")
    at = moment()


class Search(Filters):
    q = text("An id, a code, or a part of a name.", required=False, validate=validate.Length(max=256))


class NewPlayerName(Request):
    name = name_field(required=True)


class FoundPlayer(Answer):
    id = text()
    name = text()
    seen_at = moment()
    open_tables = number()
    owned_tables = number()
    guest_of = text(null=True)
    program = flag()
    owner = flag("Of the server.")


class FoundPlayers(Answer):
    players = many(nested(FoundPlayer))


class FoundTable(Answer):
    id = text()
    code = text(null=True)
    game = text(null=True)
    status = text("A table's status, `damaged`, or `not_installed` if its game is missing.")
    players = many(text())
    ended_at = moment(null=True)
    owner_id = text(null=True)


class FoundTables(Answer):
    tables = many(nested(FoundTable))


class FoundRoom(Answer):
    id = text()
    code = text(null=True)
    name = text(null=True)
    used_at = moment()
    members = number()
    owner_id = text(null=True)
    owner = text("The name of the player who answers for it.", null=True)


class FoundRooms(Answer):
    rooms = many(nested(FoundRoom))


class Finding(Answer):
    name = known(("address", "https", "workers", "backup", "disk", "store", "versions"))
    ok = flag()
    detail = text("In English, as the remedy is.")
    remedy = text(null=True)


class Findings(Answer):
    checks = many(nested(Finding))
