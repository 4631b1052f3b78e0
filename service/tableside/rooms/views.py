"""Rooms, series and ladders as they leave the server. The caller checks that the viewer may read them."""

from collections.abc import Mapping, Sequence

from tableside.core import Json
from tableside.core.bot_names import bot_name
from tableside.core.moments import optional_timestamp, timestamp
from tableside.network import Address
from tableside.players import names
from tableside.rooms import awards, rounds, scoring
from tableside.rooms.powers import Standpoint, in_room
from tableside.rooms.room import Room
from tableside.rooms.rows import rooms, seasons, series, standings
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import RoomTable, Series
from tableside.rooms.rows.standings import Looks, Score
from tableside.store import Session
from tableside.tables.views import ERASED_NAME

SERIES_A_PAGE = 20
ROOMS_LISTED = 100

Scores = Sequence[tuple[Score, Looks]]


def room_view(session: Session, room: Room, viewer: str | None, address: Address, now: int) -> Json:
    return seen_from(session, room, Standpoint.of(room.group, viewer), address, now)


def seen_from(session: Session, room: Room, standpoint: Standpoint, address: Address, now: int) -> Json:
    row, hosts_away = room.row, room.group.hosts_away_at <= now
    removed = [each for each in room.listed.values() if each.role == "removed" and standpoint.is_host]
    held, scores = in_room(standpoint, room.plays, hosts_away=hosts_away), _scores(session, room.series)
    numbers = _namesakes(room, scores)
    return {
        "id": row.id,
        "code": row.code,
        "join_url": f"{address.url}/room/{row.code or row.id}",
        "local_only": address.local_only,
        "name": row.name,
        "used_at": timestamp(row.used_at),
        "open": bool(row.is_open),
        "voting": bool(row.voting),
        "you_host": bool(held),
        "you_may": held,
        "you_screen": standpoint.is_host and not standpoint.is_member,
        "you_removed": standpoint.is_removed,
        "screens": [
            each.id
            for each in room.listed.values()
            if each.role == "screen" and not each.host and standpoint.is_insider
        ],
        "host_away": hosts_away,
        "members": [_member(room, member, numbers, now) for member in room.members],
        "removed": [_member(room, member, numbers, now) | {"here": False} for member in removed],
        "series": room.series and _series(session, room, room.series, scores),
        "league": room.league and _series(session, room, room.league, _scores(session, room.league)),
    }


def _series(session: Session, room: Room, shown: Series, scores: Scores) -> Json:
    tables, plan = series.latest_round(session, shown), shown.plan
    latest = tables and {
        "number": shown.round,
        "game": tables[0].game,
        "status": rounds.status(tables),
        "only_here": plan.deal.terms.only_here,
        "table_size": plan.deal.terms.table_size,
        "tables": [_table(table) for table in tables],
    }
    return {
        "id": shown.id,
        "name": shown.name,
        "games": plan.games,
        "pairing": plan.pairing,
        "pace": plan.pace,
        "status": "open" if shown.ended_at is None else "finished",
        "started_at": timestamp(shown.started_at),
        "ended_at": optional_timestamp(shown.ended_at),
        "round": latest or None,
        "withdrawn": plan.withdrawn,
        "standings": awards.with_awards(session, shown, _standings(room, plan.arrivals, scores)),
        "arrivals": list(_names_by_arrival(room, plan.arrivals, scores)),
    }


def series_page(session: Session, room: Room, before: int) -> Json:
    found = series.page(session, room.id, SERIES_A_PAGE + 1, before)
    page = found[:SERIES_A_PAGE]
    return {
        "series": [_series(session, room, each, _scores(session, each)) for each in page],
        "next": str(page[-1].number) if len(found) > len(page) else None,
    }


def ladders(session: Session, room: Room) -> list[Json]:
    """Those who have left keep their ratings, which are shown again if they come back."""
    persons = {member.id: member.person for member in room.members if member.person}
    numbers = _namesakes(room, _scores(session, room.series))
    ratings = [each for each in standings.all_ratings(session, room.id) if each.player_id in persons]
    shown = [(each.game, scoring.shown(each.mu)) for each in ratings]
    return [
        {
            "game": rating.game,
            "player": rating.player_id,
            "name": persons[rating.player_id].name,
            "namesake": numbers.get(rating.player_id),
            "avatar": persons[rating.player_id].avatar,
            "rating": (own := scoring.shown(rating.mu)),
            "place": 1 + sum(game == rating.game and other > own for game, other in shown),
            "provisional": rating.played < scoring.PROVISIONAL_GAMES,
            "played": rating.played,
            "history": [{"at": timestamp(at), "rating": then} for at, then in rating.history],
        }
        for rating in sorted(ratings, key=lambda each: (each.game, -each.mu, each.player_id))
    ]


def season_views(session: Session, room: Room, only: str | None = None) -> list[Json]:
    """The newest first. Each ends when the next begins."""
    found, scores = seasons.of_room(session, room.id), standings.by_season(session, room.id)
    arrivals = series.arrivals_by_season(session, room.id)
    return [
        {
            "id": season.id,
            "number": season.number,
            "name": season.name,
            "best_of": season.best_of,
            "started_at": timestamp(season.started_at),
            "ended_at": timestamp(found[index - 1].started_at) if index else None,
            "standings": _season_standings(room, arrivals[season.id], scores[season.id], season.best_of),
        }
        for index, season in enumerate(found)
        if only in (None, season.id)
    ]


def box_result(row: RoomTable) -> Json:
    box, result = row.lineup.box, row.lineup.result
    assert box
    assert result
    by_seat = zip(row.lineup.players, box.scores, result.places, scoring.points(result.places), strict=True)
    return {
        "id": row.table_id,
        "series_id": row.series_id,
        "game": row.game,
        "lowest_wins": box.lowest_wins,
        "entered_at": timestamp(row.changed_at),
        "scores": [dict(zip(("member", "score", "place", "points"), each, strict=True)) for each in by_seat],
    }


def _season_standings(room: Room, arrivals: Sequence[str], scores: Scores, best_of: int | None) -> list[Json]:
    looks = {score.member_id: own for score, own in scores}
    totals = scoring.season_totals((score for score, _ in scores), best_of)
    rows = _standings(room, arrivals, [(total, looks[total.member_id]) for total in totals])
    for row in rows:
        row["attended"] = row.pop("played")
    return rows


def standings_view(session: Session, room: Room, shown: Series) -> list[Json]:
    return _standings(room, shown.plan.arrivals, _scores(session, shown))


def _scores(session: Session, shown: Series | None) -> Scores:
    return standings.of_series(session, shown.room_id, shown.id) if shown else []


def _name(member_id: str, own: str | None) -> str:
    return bot_name(rooms.bot_number(member_id) or 0) if rooms.bot_level(member_id) else own or ERASED_NAME


def _namesakes(room: Room, scores: Scores) -> dict[str, int]:
    """As the room's latest series numbers them."""
    return names.namesakes(_names_by_arrival(room, room.series.plan.arrivals if room.series else (), scores))


def _names_by_arrival(room: Room, arrivals: Sequence[str], scores: Scores) -> dict[str, str]:
    """The members and those who have left points behind, in the order in which they first came."""
    named = {each.id: _name(each.id, each.person.name if each.person else None) for each in room.members}
    named |= dict(sorted((score.member_id, _name(score.member_id, looks.name)) for score, looks in scores))
    first = [each for each in arrivals if each in named]
    return {each: named[each] for each in (*first, *named)}


def _member(room: Room, member: Member, numbers: Mapping[str, int], now: int) -> Json:
    person, spare = member.person, member.spare_in_use(now)
    return {
        "id": member.id,
        "name": _name(member.id, person.name if person else None),
        "namesake": numbers.get(member.id),
        "avatar": person.avatar if person else None,
        "bot": rooms.bot_level(member.id),
        "bot_number": rooms.bot_number(member.id),
        "guest": bool(person and person.owner_id),
        "program": bool(person and person.program),
        "host": bool(member.host),
        "here": member.is_here(now),
        "playing": room.is_playing(member),
        "one_game": bool(member.one_game),
        "spare": spare and spare.id,
        "vote": member.vote,
    }


def _table(table: RoomTable) -> Json:
    result = table.lineup.result
    return {
        "id": table.table_id,
        "players": table.lineup.players,
        "status": table.status,
        "places": result and result.places,
        "points": scoring.gains(table),
        "bye": table.lineup.bye,
        "spares": table.lineup.spares,
        "handicaps_ms": _handicaps(table),
    }


def _handicaps(table: RoomTable) -> list[int] | None:
    return table.lineup.handicaps_ms if any(table.lineup.handicaps_ms or ()) else None


def _standings(room: Room, arrivals: Sequence[str], scores: Scores) -> list[Json]:
    places = scoring.standing_places([score for score, _ in scores])
    numbers = names.namesakes(_names_by_arrival(room, arrivals, scores))
    return [
        {
            "player": score.member_id,
            "name": _name(score.member_id, looks.name),
            "namesake": numbers.get(score.member_id),
            "avatar": looks.avatar,
            "bot": rooms.bot_level(score.member_id),
            "bot_number": rooms.bot_number(score.member_id),
            "deleted": not (looks.name or rooms.bot_level(score.member_id)),
            "place": places[score.member_id],
            "points": score.points,
            "played": score.played,
            "won": score.won,
        }
        for score, looks in scores
    ]
