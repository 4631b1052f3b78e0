"""The server and its addresses on the wire."""

from marshmallow import validate

from tableside.core.fields import Answer, Query, Request, known, many, text
from tableside.settings import ACCESS


class Server(Answer):
    id = text("The store's. It survives a restore.")
    version = text()
    access = known(ACCESS, "When `invited`, a new player needs an invitation.")
    addresses = many(text(), "Where phones can reach it, the most lasting first.")


class ProofQuery(Query):
    address = text(
        "The one that is in doubt.",
        validate=validate.Regexp(r"^https?://[A-Za-z0-9._:-]{1,260}(/[!-~]{0,500})?$"),
    )
    challenge = text("Random, and new each time.", validate=validate.Regexp(r"^[0-9a-f]{32,64}$"))


class Proof(Answer):
    proof = text()


class NewParcel(Request):
    content = text("Whatever is to be carried.")


class ParcelCode(Answer):
    code = text()


class Parcel(Answer):
    content = text()
