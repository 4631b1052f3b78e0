"""What this folder adds to the app."""

from pathlib import Path

from tableside.core.features import Feature
from tableside.players.admitting import INVITATIONS, is_players_token
from tableside.players.programs import is_listed
from tableside.players.reach import ACQUAINTANCES
from tableside.players.routes import guests, players, programs
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES
from tableside.web.reference.points import EXAMPLES

FEATURE = Feature(
    ROUTES(players.routes, guests.routes, programs.routes),
    INVITATIONS(is_players_token),
    ACQUAINTANCES(is_listed),
    ERROR_CODES(
        {
            403: {
                "invitation_required": "The server takes only players who are invited.",
                "stranger": "The player is no rival, fellow member or listed program.",
            },
            409: {
                "too_many_changes": "The lobby, the seat or your holiday has changed as often as it may.",
                "too_many_devices": "You are signed in on as many devices as a player may be.",
                "too_many_guests": "You have as many guests as a player may have.",
            },
        }
    ),
    EXAMPLES(Path(__file__).with_name("examples.yaml")),
)
