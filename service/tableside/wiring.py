"""Where the features are joined to the core. A new feature adds a line to each list that concerns it."""

from collections.abc import Callable, Collection, Iterable

from tableside.analysis.hints import HINTS
from tableside.feeds.feed import Source
from tableside.feeds.sources import my_tables, presence, table
from tableside.jobs.kind import Kind
from tableside.jobs.tables import HARD_MOVES, QUICK_MOVES, TABLE_TIMERS
from tableside.notifications import outbox
from tableside.notifications.sending import DELIVERIES
from tableside.store import Database, people
from tableside.tables import seats, wakeups
from tableside.tables.transactions import Follower, Tables, Transaction

FOLLOWERS: tuple[Follower, ...] = (wakeups.table_changed, my_tables.record_removals, outbox.record)
"""What follows each change of a table, in this order and in the same transaction."""

PROFILE_FOLLOWERS: tuple[Callable[[Transaction, str], None], ...] = (wakeups.profile_changed,)
"""What follows a change of a player's name or picture, and their deletion."""

JOB_KINDS: tuple[Kind, ...] = (TABLE_TIMERS, QUICK_MOVES, HARD_MOVES, HINTS, DELIVERIES)
"""The work that comes due by itself."""

ERASERS: tuple[Callable[[Transaction, Collection[str]], None], ...] = (
    seats.leave_every_table,
    my_tables.forget_removals,
)
"""What is done about a player and their guests before their own rows go, in the order of the locks."""

CHECKS: tuple[Callable[[Database], Iterable[str]], ...] = ()
REBUILDERS: tuple[Callable[[Tables], None], ...] = ()
"""For what a feature derives from the tables' results: naming its faults, and making it afresh."""

TABLE_FEED: tuple[type[Source], ...] = (table.TableSource, presence.PresenceSource)
PLAYER_FEED: tuple[type[Source], ...] = (my_tables.MyTablesSource,)
"""The kinds of news on each feed, in the order in which they are sent."""


def tables(database: Database) -> Tables:
    return Tables(database, FOLLOWERS)


def announce_profile(tx: Transaction, player: str) -> None:
    for follow in PROFILE_FOLLOWERS:
        follow(tx, player)


def erase_player(tx: Transaction, player: str) -> None:
    """The caller has locked the player out."""
    guests = sorted(guest.id for guest in people.guests(tx.session, player))
    for guest in guests:
        people.lock_out(tx.session, guest)
    for each in (player, *guests):
        announce_profile(tx, each)
    for erase in ERASERS:
        erase(tx, (player, *guests))
    for each in (*guests, player):
        people.erase(tx.session, each)
