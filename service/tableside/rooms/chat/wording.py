"""A room's news in words. Everybody in its chat reads them, so they hold only what a spectator sees."""

from collections.abc import Iterable
from pathlib import Path

from tableside.core import Json
from tableside.core.words import isolated
from tableside.core.words import load as load_words
from tableside.notifications.outbox import Notice
from tableside.notifications.wording import Message
from tableside.rooms import views
from tableside.rooms.room import Room, load
from tableside.rooms.rows import series
from tableside.rooms.rows.series import RoomTable
from tableside.store import Session
from tableside.tables import repository
from tableside.tables.model.places import won_by
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log
from tableside.tables.views import seats_view

WORDS = Path(__file__).with_name("words.yaml")
STANDINGS_SHOWN = 10


def message(session: Session, room_id: str, notice: Notice, stored: Stored | None, language: str) -> Message:
    room, words = load(session, room_id), load_words(WORDS, language)
    heading = f"{isolated(room.row.name)} · " if room.row.name else ""
    rooms_page = f"/room/{room.row.code or room.id}"
    if stored is None:
        return Message(heading + words["test"], "", rooms_page)

    game, names = stored.table.rules.name, _names(stored)
    row = series.table(session, stored.id)
    tables = series.rounds(session, row.series_id, row.round, row.round) if row else []
    if notice.news == "round":
        title = words["round"].format(game=game, number=row.round if row else 1)
        return Message(heading + title, "\n".join(_seating(session, tables)), rooms_page)
    if notice.news == "turn":
        title = words["turn"].format(game=game, name=names[notice.seat or 0])
        return Message(heading + title, "", f"/table/{stored.id}")

    winners = [names[seat] for seat in won_by(stored.table) or ()]
    key = {0: "end", 1: "won"}.get(len(winners), "shared")
    lines = [words["company"].format(names=", ".join(names))]
    if row and all(table.over and (table.counted or 0) <= (row.counted or 0) for table in tables):
        lines.append(words["standings"].format(places=", ".join(_standings(session, room, row))))
    title = words[key].format(game=game, names=", ".join(winners))
    return Message(heading + title, "\n".join(lines), f"/table/{stored.id}")


def _name(named: Json) -> str:
    return isolated(f"{named['name']} {named['namesake']}" if named.get("namesake") else named["name"])


def _names(stored: Stored) -> list[str]:
    return [_name(seat) for seat in seats_view(stored)]


def _seating(session: Session, tables: Iterable[RoomTable]) -> list[str]:
    kept = (
        each for each in tables if each.status != "abandoned" and event_log.version(session, each.table_id)
    )
    return [", ".join(_names(repository.load(session, each.table_id))) for each in kept]


def _standings(session: Session, room: Room, row: RoomTable) -> list[str]:
    shown = series.find(session, room.id, row.series_id)
    listed = views.standings_view(session, room, shown)[:STANDINGS_SHOWN] if shown else []
    return [f"{each['place']}. {_name(each)} {each['points']}" for each in listed]
