"""Where the features are joined to the core. A new feature adds a line to each list that concerns it."""

from collections.abc import Callable, Collection, Iterable
from itertools import chain

from tableside.analysis.hints import HINTS
from tableside.analysis.reviews import REVIEWS
from tableside.api.schemas import options
from tableside.feeds.feed import Source
from tableside.feeds.last_seen import ArrivalFollower
from tableside.feeds.sources import my_tables, presence, table
from tableside.jobs.kind import Kind
from tableside.jobs.tables import HARD_MOVES, QUICK_MOVES, TABLE_TIMERS
from tableside.notifications import table_news
from tableside.notifications.sending import DELIVERIES
from tableside.records import importing
from tableside.rooms import audit, membership, results
from tableside.rooms.jobs import IDLE_ROOMS, ROUNDS
from tableside.rooms.sources import MyRoomsSource, RoomSource, TablesRoomSource
from tableside.social import (
    blocks,
    challenges,
    holidays,
    invitations,
    messages,
    nudges,
    programs,
    queued_moves,
    rivals,
    tallies,
)
from tableside.social.sources import (
    InboxSource,
    InvitedSource,
    MessagesSource,
    NudgesSource,
    SentSource,
    TablesNudgesSource,
)
from tableside.store import Database, Session, event_log, members, people
from tableside.store.messages import tables_written_at
from tableside.tables import admission, seats, wakeups
from tableside.tables.transactions import Follower, Tables, Transaction

FOLLOWERS: tuple[Follower, ...] = (
    wakeups.table_changed,
    my_tables.record_removals,
    invitations.follow_removal,
    # A turn is not pushed if a queued move is about to answer it.
    queued_moves.drop_outdated,
    table_news.record,
    tallies.follow_result,
    results.follow_table,
    # These may change the table again, so the others hear of the first change before them.
    invitations.follow_lobby,
    holidays.follow_start,
    queued_moves.play_due,
)
"""What follows each change of a table, in this order and in the same transaction."""

PROFILE_FOLLOWERS: tuple[Callable[[Transaction, str], None], ...] = (
    wakeups.profile_changed,
    membership.profile_changed,
)
"""What follows a change of a player's name or picture, and their deletion."""

ARRIVAL_FOLLOWERS: tuple[ArrivalFollower, ...] = (challenges.follow_arrival,)
"""What follows somebody's turning up at a table or in a room."""

JOB_KINDS: tuple[Kind, ...] = (
    TABLE_TIMERS,
    QUICK_MOVES,
    HARD_MOVES,
    HINTS,
    DELIVERIES,
    REVIEWS,
    challenges.CALLS,
    ROUNDS,
    IDLE_ROOMS,
    importing.kind(check_options=options.fault_in),
)
"""The work that comes due by itself."""

TABLES_TOUCHED: tuple[Callable[[Session, str], Iterable[str]], ...] = (
    members.open_tables,
    invitations.tables_involving,
    tables_written_at,
)
"""The tables at which deleting a player changes something."""


def _lock_tables(tx: Transaction, players: Collection[str]) -> None:
    touched = (find(tx.session, player) for find in TABLES_TOUCHED for player in players)
    event_log.lock(tx.session, set(chain.from_iterable(touched)))


ERASERS: tuple[Callable[[Transaction, Collection[str]], None], ...] = (
    membership.erase,
    _lock_tables,
    seats.leave_every_table,
    invitations.erase,
    blocks.erase,
    admission.erase,
    messages.erase,
    nudges.erase,
    holidays.erase,
    tallies.erase,
    importing.erase,
    my_tables.forget_removals,
)
"""What is done about a player and their guests before their own rows go, in the order of the locks."""

CHECKS: tuple[Callable[[Database], Iterable[str]], ...] = (tallies.faults, audit.faults)
REBUILDERS: tuple[Callable[[Tables], None], ...] = (tallies.rebuild, audit.rebuild)
"""For what a feature derives from the tables' results: naming its faults, and making it afresh."""

ACQUAINTANCES: tuple[invitations.Acquaintance, ...] = (
    rivals.have_played,
    programs.is_listed,
    membership.are_fellows,
)
"""The ways in which one player may know another, and so invite them."""

TABLE_FEED: tuple[type[Source], ...] = (
    table.TableSource,
    presence.PresenceSource,
    MessagesSource,
    InvitedSource,
    TablesNudgesSource,
    TablesRoomSource,
)
ROOM_FEED: tuple[type[Source], ...] = (RoomSource,)
PLAYER_FEED: tuple[type[Source], ...] = (
    my_tables.MyTablesSource,
    InboxSource,
    SentSource,
    NudgesSource,
    MyRoomsSource,
)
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
