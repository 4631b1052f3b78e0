"""A notice in a person's words, as a push or a chat shows it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tableside.core.features import Point
from tableside.core.words import isolated, language_for, load
from tableside.identity.rows import people
from tableside.notifications.outbox import Notice
from tableside.notifications.rows.endpoints import Endpoint
from tableside.players import reach
from tableside.store import Session
from tableside.tables.model.places import won_by
from tableside.tables.repository import Stored
from tableside.tables.views import seats_view

WORDS = Path(__file__).with_name("words.yaml")


class Message(NamedTuple):
    title: str
    body: str
    path: str
    """The page of the app that it is about."""


GROUP_MESSAGES = Point[Callable[[Session, str, Notice, Stored | None, str], Message]]()
"""Words a notice for the group with that id, in a language."""


def message(session: Session, endpoint: Endpoint, notice: Notice, stored: Stored | None) -> Message:
    language = language_for(endpoint.language)
    if endpoint.group_id:
        [for_group] = session.features[GROUP_MESSAGES]
        return for_group(session, endpoint.group_id, notice, stored, language)
    words = load(WORDS, language)
    if stored is None:
        return Message(words[notice.news], words[f"{notice.news}_body"], "/settings")
    return _about_table(session, notice, stored, endpoint.player_id, words)


def _about_table(
    session: Session, notice: Notice, stored: Stored, player_id: str, words: dict[str, str]
) -> Message:
    seats, guests = seats_view(stored), stored.guest_seats(player_id)
    sender = people.find(session, [notice.sender]).get(notice.sender) if notice.sender else None
    news, about = str(notice.news), notice.seat
    if news == "end":
        # One push replaces another, so all that go to a shared phone tell of the same win.
        on_this_phone = (stored.table.seat_of(player_id), *guests)
        about = next((seat for seat in on_this_phone if seat in (won_by(stored.table) or ())), None)
        news = "end" if about is None else "won"
    guest = isolated(seats[about]["name"]) if about is not None and about in guests else None
    unnamed = _blocked_seats(session, stored, player_id)
    names = (isolated(seat["name"]) for seat in seats if not (seat["deleted"] or seat["seat"] in unnamed))
    title = (words.get(f"guest_{news}", words[news]) if guest else words[news]).format(
        game=stored.table.rules.name,
        name=guest,
        sender=isolated(sender.name) if sender else words["somebody"],
    )
    path = "/" if news == "invitation" else f"/table/{stored.id}"
    return Message(title, words["company"].format(names=", ".join(names)), path)


def _blocked_seats(session: Session, stored: Stored, player_id: str) -> set[int | None]:
    """A name is its player's own words, so a blocked player's is left out."""
    on_phone = [person for person in stored.people.values() if person.phone == player_id]
    blocked = (each for each in stored.people.values() if not reach.may_reach(session, each, *on_phone))
    return {stored.table.seat_of(person.id) for person in blocked}
