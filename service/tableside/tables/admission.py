"""Who may sit down with whom."""

from contextlib import suppress
from itertools import combinations

from tableside.core import Refusal
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.players import reach
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables import repository
from tableside.tables.repository import Stored
from tableside.tables.rows import admissions


def require_admitted(tx: Transaction, stored: Stored) -> None:
    """Being blocked is answered like having been removed, so that nobody learns of it."""
    me = people.find(tx.session, [tx.player])[tx.player]
    if is_barred(tx.session, stored, me) or not reach.may_reach(tx.session, me, *stored.people.values()):
        raise Refusal("no_seat", "There is no seat for you at this table.")


def is_barred(session: Session, stored: Stored, person: Player) -> bool:
    """Guests cost nothing to make, so removing the last one from a phone bars that whole phone."""
    barred = _barred_on_phone(session, stored.id, person)
    is_there = any(each.phone == person.phone for each in stored.people.values())
    return bool(barred & {person.id, person.phone} if is_there else barred)


def unbar(session: Session, table_id: str, person: Player) -> None:
    for each in _barred_on_phone(session, table_id, person):
        admissions.unbar(session, table_id, each)


def _barred_on_phone(session: Session, table_id: str, person: Player) -> set[str]:
    barred = people.find(session, admissions.barred_from(session, table_id))
    return {each.id for each in barred.values() if each.phone == person.phone}


def is_lobby_code(session: Session, typed: str, _: int) -> bool:
    """A room's lobby seats only its members, so it invites nobody."""
    with suppress(Refusal):
        stored = repository.load(session, repository.id_for_code(session, typed))
        return stored.table.status == "lobby" and stored.group is None
    return False


def bar(tx: Transaction, stored: Stored, player: str | None) -> None:
    """For somebody who is removed from a lobby. Its host, and those on the remover's phone, may come back."""
    removed, remover = stored.people.get(player or ""), tx.actor.player
    if not (removed and remover) or tx.actor.in_charge or removed.id == stored.table.host:
        return
    if removed.phone != people.find(tx.session, [remover])[remover].phone:
        admissions.bar(tx.session, stored.id, removed.id)


def going_on(tx: Transaction, ended: Stored) -> dict[str, Player]:
    """Whom a player can take along from a table that has ended.

    That is nobody who has left, and never both sides of a block. The asker comes first, then the host, and
    of two others it is the blocker who stays behind.
    """
    session, everybody = tx.session, ended.people.values()
    gone = {seat.player for seat in ended.table.seats if seat.absence == "left"} - {tx.player}

    def claim(person: Player) -> tuple[bool, bool, bool]:
        has_blocked = not all(reach.may_reach(session, other, person) for other in everybody)
        return person.id != tx.player, person.id != ended.table.host, has_blocked

    going: dict[str, Player] = {}
    for person in sorted(everybody, key=claim):
        fits = all(reach.get_along(session, person, other) for other in going.values())
        if fits and person.id not in gone and people.keep(session, person.id):
            going[person.id] = person
    return going


def is_divided(session: Session, stored: Stored) -> bool:
    """Whether there is a block between any two at the table."""
    return not all(reach.get_along(session, *pair) for pair in combinations(stored.people.values(), 2))
