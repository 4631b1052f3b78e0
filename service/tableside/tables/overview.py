"""The tables of a player and their guests, those that wait for them first."""

import logging

from tableside.core import Json
from tableside.core.moments import optional_timestamp
from tableside.games.registry import GAMES
from tableside.players import inbox
from tableside.store import Session
from tableside.tables import repository
from tableside.tables.model.places import places, won_by
from tableside.tables.rows import members
from tableside.tables.rows.members import Position
from tableside.tables.views import guests_view, seats_view

log = logging.getLogger(__name__)
TABLES_A_PAGE = 50
CURSOR_PATTERN = r"[0-2]\.[0-9]{1,15}\.[a-z0-9]{1,64}"


def my_tables(session: Session, player: str, cursor: str | None) -> Json:
    positions = members.page(session, player, _position(cursor), TABLES_A_PAGE + 1)
    page = positions[:TABLES_A_PAGE]
    unread = inbox.unread(session, player)
    return {
        "tables": [
            {**summary, "unread": unread.get(position.table_id, 0)}
            for position in page
            if (summary := readable_summary(session, position.table_id, player))
        ],
        "not_installed": [
            {"id": id_, "game": game}
            for id_, game in members.open_games(session, player)
            if game not in GAMES
        ],
        "next": ".".join(map(str, page[-1])) if len(positions) > len(page) else None,
        "wins": [
            {"game": game, "played": played, "won": won}
            for game, played, won in members.wins(session, player)
        ],
    }


def _position(cursor: str | None) -> Position:
    if cursor is None:
        return members.TOP
    urgency, order, table_id = cursor.split(".")
    return Position(int(urgency), int(order), table_id)


def readable_summary(session: Session, table_id: str, player: str) -> Json | None:
    """One damaged table must not hide the player's others."""
    try:
        with repository.confined(table_id):
            return _summary(session, table_id, player)
    except repository.GameMissing:
        return None
    except repository.Unreadable:
        log.exception("A table is left out of a list", extra={"fields": {"table": table_id}})
        return None


def _summary(session: Session, table_id: str, player: str) -> Json:
    stored = repository.load(session, table_id)
    table = stored.table
    you, winners = table.seat_of(player), won_by(table)
    return {
        "id": stored.id,
        "code": stored.open_code,
        "game": table.game,
        "status": table.status,
        "pace": table.options["pace"],
        "version": table.version,
        "you": you,
        "your_turn": any(seat in table.people_to_act for seat in (you, *stored.guest_seats(player))),
        "guests": guests_view(stored, player),
        "to_act": table.to_act,
        "won": None if table.result is None else you in (winners or ()),
        "places": places(table),
        "scores": table.result["scores"] if table.result else None,
        "ended_at": optional_timestamp(table.closed_at),
        "deadline": optional_timestamp(table.deadline),
        "seats": seats_view(stored, player),
    }
