"""What this folder adds to the app."""

from tableside.core.features import Feature
from tableside.feeds.feed import PLAYER_FEED
from tableside.owners import inviting, ownership, signing_in
from tableside.owners.routes import health, sign_ins, tools
from tableside.owners.sources import SignedInSource
from tableside.players.admitting import INVITATIONS
from tableside.players.profiles import OWN_FIELDS
from tableside.players.transfers import LINK_FOLLOWERS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES

FEATURE = Feature(
    ROUTES(sign_ins.routes, tools.routes, health.routes),
    INVITATIONS(inviting.is_invitation, ownership.is_claim),
    OWN_FIELDS(ownership.own_fields, signing_in.own_fields),
    LINK_FOLLOWERS(signing_in.tell_devices),
    PLAYER_FEED(SignedInSource),
    ERROR_CODES(
        {
            403: {
                "not_owner": "Only an owner of the server may do that.",
            },
            409: {
                "already_answered": "The request to be signed in has been answered or withdrawn.",
                "is_owner": "The player is an owner of the server.",
                "no_backup": "The store is PostgreSQL, or is damaged, or the disk is too full for a copy.",
                "too_many_sign_ins": "Twenty requests wait for an owner, or three for this player.",
            },
        }
    ),
)
