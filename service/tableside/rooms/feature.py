"""What this folder adds to the app."""

from tableside.core.features import Feature, Order
from tableside.feeds.feed import PLAYER_FEED
from tableside.identity.last_seen import ARRIVALS
from tableside.identity.rows.sightings import PLACES
from tableside.jobs.kind import JOBS
from tableside.notifications.wording import GROUP_MESSAGES
from tableside.players.admitting import INVITATIONS
from tableside.players.profiles import ERASERS, PROFILE_FOLLOWERS
from tableside.players.reach import ACQUAINTANCES
from tableside.rooms import arriving, audit, jobs, membership, results, spares
from tableside.rooms.chat import news, wording
from tableside.rooms.chat.routes import routes as chat_routes
from tableside.rooms.room import load_group
from tableside.rooms.routes import club, files, rooms, series, unfurling, watching
from tableside.rooms.rows.rooms import place_of
from tableside.rooms.sources.rooms import MyRoomsSource, TablesRoomSource
from tableside.store.checks import CHECKS, REBUILDERS
from tableside.tables.group import GROUPS, SEAT_TAKERS
from tableside.tables.sources.table import TABLE_FEED
from tableside.tables.transactions import FOLLOWERS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES
from tableside.web.pwa import FRAMED_PAGES
from tableside.web.pwa.unfurling import PREVIEWS

FEATURE = Feature(
    ROUTES(rooms.routes, series.routes, club.routes, files.routes, watching.routes, chat_routes),
    PREVIEWS(unfurling.preview),
    JOBS(jobs.ROUNDS, jobs.IDLE_ROOMS),
    FOLLOWERS(results.follow_table, news.record),
    GROUP_MESSAGES(wording.message),
    TABLE_FEED(TablesRoomSource),
    PLAYER_FEED(MyRoomsSource),
    FRAMED_PAGES("watch"),
    GROUPS(load_group),
    INVITATIONS(membership.is_open_code),
    PLACES(place_of),
    ARRIVALS(arriving.follow_arrival),
    SEAT_TAKERS(spares.welcome),
    ACQUAINTANCES(membership.are_fellows),
    PROFILE_FOLLOWERS(membership.profile_changed),
    # Rooms are locked before tables.
    ERASERS(membership.erase, order=Order.FIRST),
    CHECKS(audit.faults),
    REBUILDERS(audit.rebuild),
    ERROR_CODES(
        {
            403: {
                "room_closed": "The room is closed to all but its members and hosts.",
            },
            404: {
                "unknown_room": "There is no such room.",
                "unknown_member": "The room has no such member.",
            },
            409: {
                "room_full": "The room has as many members as it can hold.",
                "round_open": "The room's last round is still being played.",
                "no_round": "The room has no round to start.",
                "not_voting": "The room is not voting.",
                "last_host": "A room keeps at least one host.",
                "too_many_results": "The series has as many entered results as it can hold.",
                "too_many_seasons": "The room has as many seasons as it can hold.",
                "too_many_rooms": "You, or the player added, are in as many rooms as a player may be.",
            },
        }
    ),
)
