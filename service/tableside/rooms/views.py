"""Rooms, series and ladders as they leave the server. The caller checks that the viewer may read them."""

import csv
import io

from tableside.core import Json
from tableside.core.moments import optional_timestamp, timestamp
from tableside.network import Address
from tableside.rooms import rounds, scoring
from tableside.rooms.room import Room
from tableside.store import Session, rooms, series, standings
from tableside.store.rooms import Member
from tableside.store.series import RoomTable, Series
from tableside.tables.views import BOT_NAME, ERASED_NAME

SERIES_A_PAGE = 20
ROOMS_LISTED = 100
_CSV_COLUMNS = ("place", "name", "points", "played", "won")
_FORMULA_MARKS = ("=", "+", "-", "@")


def room_view(session: Session, room: Room, viewer: str | None, address: Address, now: int) -> Json:
    row, origin = room.row, room.origin
    removed = [each for each in room.listed.values() if each.role == "removed" and viewer in origin.hosts]
    return {
        "id": row.id,
        "code": row.code,
        "join_url": f"{address.url}/room/{row.code or row.id}",
        "local_only": address.local_only,
        "name": row.name,
        "used_at": timestamp(row.used_at),
        "open": bool(row.is_open),
        "voting": bool(row.voting),
        "you_host": origin.has_powers(viewer, now),
        "you_screen": viewer in origin.hosts - origin.members,
        "screens": [
            each.id
            for each in room.listed.values()
            if each.role == "screen" and not each.host and viewer in origin.insiders
        ],
        "host_away": origin.hosts_away_at <= now,
        "members": [_member(member) for member in room.members],
        "removed": [_member(member) for member in removed],
        "series": room.series and series_view(session, room.series),
    }


def series_view(session: Session, shown: Series) -> Json:
    tables, plan = series.latest_round(session, shown), shown.plan
    latest = tables and {
        "number": shown.round,
        "game": tables[0].game,
        "status": rounds.status(tables),
        "tables": [_table(table) for table in tables],
    }
    return {
        "id": shown.id,
        "name": shown.name,
        "games": plan.games,
        "pairing": plan.pairing,
        "pace": next((options["pace"] for options in plan.options.values()), "live"),
        "status": "open" if shown.ended_at is None else "finished",
        "started_at": timestamp(shown.started_at),
        "ended_at": optional_timestamp(shown.ended_at),
        "round": latest or None,
        "standings": _standings(session, shown),
    }


def series_page(session: Session, room: Room, before: int) -> Json:
    found = series.page(session, room.id, SERIES_A_PAGE + 1, before)
    page = found[:SERIES_A_PAGE]
    return {
        "series": [series_view(session, each) for each in page],
        "next": str(page[-1].number) if len(found) > len(page) else None,
    }


def ladders(session: Session, room: Room) -> list[Json]:
    """Those who have left keep their ratings, which are shown again if they come back."""
    persons = {member.id: member.person for member in room.members if member.person}
    return [
        {
            "game": rating.game,
            "player": person.id,
            "name": person.name,
            "avatar": person.avatar,
            "rating": scoring.shown(rating.mu),
            "provisional": rating.played < scoring.PROVISIONAL_GAMES,
            "played": rating.played,
            "history": [{"at": timestamp(at), "rating": shown} for at, shown in rating.history],
        }
        for rating in sorted(
            standings.all_ratings(session, room.id), key=lambda r: (r.game, -r.mu, r.player_id)
        )
        if (person := persons.get(rating.player_id))
    ]


def standings_csv(session: Session, shown: Series) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, _CSV_COLUMNS, extrasaction="ignore")
    writer.writeheader()
    writer.writerows({**row, "name": _as_text(row["name"])} for row in _standings(session, shown))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a local code page.


def _as_text(name: str) -> str:
    return f"'{name}" if name.startswith(_FORMULA_MARKS) else name


def _member(member: Member) -> Json:
    person = member.person
    return {
        "id": member.id,
        "name": person.name if person else BOT_NAME,
        "avatar": person.avatar if person else None,
        "bot": rooms.bot_level(member.id),
        "bot_number": rooms.bot_number(member.id),
        "guest": bool(person and person.owner_id),
        "program": bool(person and person.program),
        "host": bool(member.host),
        "playing": bool(member.playing),
        "vote": member.vote,
    }


def _table(table: RoomTable) -> Json:
    result = table.lineup.result
    return {
        "id": table.table_id,
        "players": table.lineup.players,
        "status": table.status,
        "places": result and result.places,
        "points": result and scoring.points(result.places),
    }


def _standings(session: Session, shown: Series) -> list[Json]:
    rows = standings.of_series(session, shown.room_id, shown.id)
    places = scoring.standing_places([score for score, _ in rows])
    return [
        {
            "player": score.member_id,
            "name": BOT_NAME if rooms.bot_level(score.member_id) else looks.name or ERASED_NAME,
            "avatar": looks.avatar,
            "bot": rooms.bot_level(score.member_id),
            "bot_number": rooms.bot_number(score.member_id),
            "deleted": not (looks.name or rooms.bot_level(score.member_id)),
            "place": places[score.member_id],
            "points": score.points,
            "played": score.played,
            "won": score.won,
        }
        for score, looks in rows
    ]
