"""What this folder adds to the app."""

from pathlib import Path

from tableside.core.features import Feature, Order
from tableside.feeds.feed import PLAYER_FEED
from tableside.games.registry import GAMES
from tableside.identity.rows.sightings import PLACES
from tableside.jobs.kind import CHORES, JOBS
from tableside.players.admitting import INVITATIONS
from tableside.players.profiles import ERASERS, PROFILE_FOLLOWERS
from tableside.tables import admission, discarding, errors, handovers, tidying, wakeups
from tableside.tables.due import jobs, outages
from tableside.tables.routes import feeds, games, lobby, play, seats, service, unfurling, watch
from tableside.tables.rows import event_log
from tableside.tables.sources import my_tables
from tableside.tables.sources.presence import PresenceSource
from tableside.tables.sources.table import TABLE_FEED, TableSource
from tableside.tables.tidying import AFTER_DELETION
from tableside.tables.transactions import FOLLOWERS
from tableside.web.error_codes import ERROR_CODES
from tableside.web.operation import ROUTES
from tableside.web.pwa import FOLDERS
from tableside.web.pwa.unfurling import PREVIEWS
from tableside.web.reference.points import EXAMPLES

FEATURE = Feature(
    ROUTES(games.routes, service.routes),
    ROUTES(lobby.routes, play.routes, watch.routes, feeds.routes, seats.routes),
    JOBS(jobs.TABLE_TIMERS, jobs.QUICK_MOVES, jobs.HARD_MOVES, discarding.DISCARDS),
    CHORES(outages.note_missing_games),
    FOLLOWERS(wakeups.table_changed, my_tables.record_removals, discarding.follow_closing),
    TABLE_FEED(TableSource, PresenceSource),
    PLAYER_FEED(my_tables.MyTablesSource),
    INVITATIONS(admission.is_lobby_code, handovers.is_handover_code),
    PLACES(event_log.place_of),
    FOLDERS(*((f"games/{game.id}/", game.assets) for game in GAMES.values() if game.assets)),
    PREVIEWS(unfurling.preview),
    PROFILE_FOLLOWERS(wakeups.profile_changed),
    ERASERS(tidying.after_deletion),
    AFTER_DELETION(tidying.LEAVING, tidying.BEQUEATHING),
    ERROR_CODES(errors.CODES),
    ERROR_CODES(errors.BROKEN_RULES, order=Order.LAST),
    EXAMPLES(Path(__file__).with_name("examples.yaml")),
)
