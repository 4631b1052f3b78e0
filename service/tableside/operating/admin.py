"""What an operator does. It goes through the same use cases as the API."""

import heapq
from collections.abc import Iterable, Iterator
from contextlib import suppress

from tableside.core import Json, Refusal, clock, invalid
from tableside.core.codes import INVISIBLE, normalise
from tableside.core.moments import optional_timestamp, timestamp
from tableside.identity.rows import people
from tableside.players import names, profiles
from tableside.records import importing
from tableside.rooms import closing
from tableside.rooms.rows import rooms as room_rows
from tableside.store import Database, Session
from tableside.store.database import Row
from tableside.store.pacing import paced
from tableside.store.transaction import transaction
from tableside.tables import lobby, repository
from tableside.tables.rows import archive, event_log, members, owned
from tableside.tables.views import seats_view

_A_PAGE = 5000
_MOST_ROOMS = 2**31 - 1


def holds(name: str | None, wanted: str) -> bool:
    """Whether a name holds the text, in any letter case and whatever invisible characters are in between."""
    return INVISIBLE.sub("", wanted).casefold() in INVISIBLE.sub("", name or "").casefold()


def players(database: Database, wanted: str | None, most: int) -> list[Json]:
    """The newest of those who have the id, or whose name holds the text."""
    with database.read() as session:
        found = (
            row for row in _all_players(session) if not wanted or wanted == row[1] or holds(row[2], wanted)
        )
        ids = [player_id for _, player_id, _ in heapq.nlargest(most, found)]
        named = people.find(session, ids)
        return [_player(session, named[player_id]) for player_id in ids if player_id in named]


def tables(database: Database, wanted: str | None, most: int) -> list[Json]:
    """The newest of those that have the id, code or game, or else those of the players that it finds."""
    with database.read() as session:
        ids = archive.latest_tables(session, wanted, most)
    for player in players(database, wanted, most) if wanted and not ids else ():
        with database.read() as session:
            ids += [position.table_id for position in members.page(session, player["id"], members.TOP, most)]
    with database.read() as session:
        return [_table(session, table_id) for table_id in list(dict.fromkeys(ids))[:most]]


def rooms(database: Database, wanted: str | None, most: int) -> list[Json]:
    """Those last used of the ones with the id, code or owner's id, or whose name holds the text."""
    with database.read() as session:
        listed = room_rows.last_used(session, _MOST_ROOMS if wanted else most)
    return [
        {**room._asdict(), "used_at": timestamp(room.used_at)}
        for room in listed
        if not wanted
        or wanted in (room.id, room.owner_id)
        or normalise(wanted) == room.code
        or holds(room.name, wanted)
    ][:most]


def rename(database: Database, player_id: str, name: str) -> Json:
    if fault := names.fault_in(name := name.strip()):
        raise invalid("name", fault)
    with transaction(database, clock.now()) as tx:
        people.lock(tx.session, player_id)
        renamed = find_player(tx.session, player_id)._replace(name=name)
        people.update(tx.session, renamed)
        profiles.announce(tx, player_id)
        return _player(tx.session, renamed)


def ban(database: Database, player_id: str) -> Json:
    """As if they had deleted themselves: their tokens, seats, guests, name and messages go.

    What they dealt in rooms ends first, a room at a time, where a deletion would pass it on.
    """
    with database.write() as session:
        people.lock_out(session, player_id)
        banned = _player(session, find_player(session, player_id))
        people.drop_devices(session, player_id)
        owners = [player_id, *(guest.id for guest in people.guests(session, player_id))]
        dealt = [(room_id, owner) for owner in owners for room_id in _dealt_in(session, owner)]
    for room_id, owner in paced(dealt):
        with transaction(database, clock.now()) as tx:
            closing.end_dealt_by(tx, room_id, owner)
    with transaction(database, clock.now()) as tx:
        people.lock_out(tx.session, player_id)
        profiles.erase(tx, player_id)
    database.scrub()
    return banned


def close(database: Database, id_or_code: str) -> Json:
    with transaction(database, clock.now()) as tx:
        room_id = room_rows.id_with_code(tx.session, normalise(id_or_code)) or id_or_code
        if room_rows.find(tx.session, room_id):
            closing.close(tx, room_id)
            return {"id": room_id, "room": True, "status": "closed"}
        table_id = id_or_code
        with suppress(Refusal):
            table_id = repository.id_for_code(tx.session, id_or_code)
        lobby.close(tx, table_id)
        return _table(tx.session, table_id)


def prunable(database: Database, before: int) -> dict[str, str]:
    """The game of each table that ended before then, by its id."""
    with database.read() as session:
        return dict(archive.ended_before(session, before))


def prune(database: Database, table_ids: Iterable[str]) -> None:
    """One transaction for each, so that moves get their turn in between."""
    for table_id in paced(table_ids):
        with database.write() as session:
            event_log.lock(session, [table_id])
            importing.remove_table(session, table_id)


def _dealt_in(session: Session, owner: str) -> set[str]:
    return room_rows.owned_by(session, owner).union(filter(None, owned.open_tables(session, owner).values()))


def _all_players(session: Session) -> Iterator[Row]:
    last = ""
    while page := archive.players_after(session, last, _A_PAGE):
        yield from page
        last = page[-1][1]


def find_player(session: Session, player_id: str) -> people.Player:
    if (player := people.find(session, [player_id]).get(player_id)) is None:
        raise Refusal(
            "not_found", f"No player has the id {player_id}. `tableside admin players NAME` finds one."
        )
    return player


def _player(session: Session, player: people.Player) -> Json:
    return {
        "id": player.id,
        "name": player.name,
        "seen_at": timestamp(player.seen_at),
        "open_tables": len(members.open_tables(session, player.id)),
        "owned_tables": owned.count(session, player.id),
        "guest_of": player.owner_id,
        "program": player.program is not None,
    }


def _table(session: Session, table_id: str) -> Json:
    try:
        stored = repository.load(session, table_id)
    except repository.Unreadable as error:
        missing = error.params["game"] if isinstance(error, repository.GameMissing) else None
        return {
            "id": table_id,
            "code": None,
            "game": missing,
            "status": "not_installed" if missing else "damaged",
            "players": [],
            "ended_at": None,
            "owner_id": None,
        }
    table = stored.table
    return {
        "id": table_id,
        "code": stored.open_code,
        "game": table.game,
        "status": table.status,
        "players": [seat["name"] for seat in seats_view(stored)],
        "ended_at": optional_timestamp(table.closed_at),
        "owner_id": stored.owner_id,
    }
