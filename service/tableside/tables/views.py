"""The one door through which tables and events leave the server, cut down to what a viewer may know."""

from collections.abc import Iterable

from tableside.core import Json, clock
from tableside.core.bot_names import bot_name
from tableside.core.moments import optional_timestamp
from tableside.identity.rows.people import Player
from tableside.network import Address
from tableside.store import Session
from tableside.store.transaction import Actor
from tableside.tables import powers
from tableside.tables.model.seen import masked, seats_as_seen, table_as_seen
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log

ERASED_NAME = "Former player"
EVENTS_A_PAGE = 1000


def table_view(stored: Stored, viewer: str | None, address: Address, now: int) -> Json:
    table = stored.table
    actor = Actor(viewer)
    held = powers.at_table(stored, actor, now)
    replaceable = (powers.may_replace_from(stored, actor, seat, now) for seat in range(len(table.seats)))
    return {
        "id": stored.id,
        **table_as_seen(table, table.seat_of(viewer)),
        "code": stored.open_code,
        "join_url": address.url + (f"/table/{stored.id}" if table.over else f"/join/{stored.code}"),
        "local_only": address.local_only,
        "seats": seats_view(stored, viewer),
        "host_seat": stored.host_seat,
        "you_host": bool(held),
        "you_may": held,
        "you_may_replace_from": [optional_timestamp(at) for at in replaceable],
        "host_away": stored.is_host_away(now),
        "awaited": stored.awaited(now),
        "guests": guests_view(stored, viewer),
        "you_former_seat": table.former_seat_of(viewer),
        "room_id": stored.room_id_for(viewer),
        "rematch_id": table.rematch_id,
    }


def seats_view(stored: Stored, viewer: str | None = None) -> list[Json]:
    table = stored.table
    is_seated = table.seat_of(viewer) is not None or bool(stored.guest_seats(viewer))
    views = []
    for number, (seat, facts) in enumerate(zip(table.seats, seats_as_seen(table), strict=True)):
        person = stored.people.get(seat.player or "")
        bot_number = number if seat.bot_number is None else seat.bot_number
        views.append(
            {
                **facts,
                "name": bot_name(bot_number) if seat.bot else _name(person),
                "player": person.id if person and is_seated else None,
                "avatar": person.avatar if person else None,
                "program": bool(person and person.program),
                "away_until": optional_timestamp(person.away_until)
                if person and is_seated and person.is_on_holiday(clock.now())
                else None,
                "deleted": not (seat.bot or person),
                "earlier": [
                    {
                        "name": _name(stored.earlier_people.get(each.player or "")),
                        "until_version": each.until_version,
                    }
                    for each in seat.earlier
                ],
            }
        )
    return views


def names_at(seats: Iterable[Json], version: int) -> list[str]:
    """Who had each of the seats at that version."""
    return [
        next((each for each in seat["earlier"] if version < each["until_version"]), seat)["name"]
        for seat in seats
    ]


def _name(person: Player | None) -> str:
    return person.name if person else ERASED_NAME


def guests_view(stored: Stored, viewer: str | None) -> list[Json]:
    return [{"seat": seat, "player": stored.table.seats[seat].player} for seat in stored.guest_seats(viewer)]


def events_view(
    session: Session, stored: Stored, viewer: str | None, after: int, most: int | None = None
) -> Json:
    table = stored.table
    after = min(max(after, 0), table.version)
    last = min(after + (most or EVENTS_A_PAGE), table.version)
    # Each seat has at most one secret time in a row, so reading this far back always finds a public one.
    events = event_log.read(session, stored.id, first=after - table.rules.max_players, last=last)
    shown = [event for event in masked(table, viewer, events) if event["version"] > after]
    return {"events": shown, "more": last < table.version}
