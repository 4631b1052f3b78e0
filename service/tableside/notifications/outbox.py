"""Notices wait here to be sent. Each is put here by the transaction that causes it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

import msgspec

from tableside.core.codes import hashed
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.notifications.rows import deliveries, endpoints
from tableside.notifications.rows.deliveries import Delivery
from tableside.notifications.rows.endpoints import Endpoint, Listener
from tableside.players import reach
from tableside.store import Session
from tableside.store.transaction import Transaction
from tableside.tables.repository import Stored

News = Literal[
    "turn",
    "reminder",
    "end",
    "start",
    "change",
    "abandoned",
    "seat_lost",
    "takeback",
    "invitation",
    "message",
    "nudge",
    "dropped",
    "round",
    "call",
    "test",
    "signed_in",
]
WEBHOOK_TYPES: dict[News, str] = {
    "turn": "turn.started",
    "end": "table.finished",
    "invitation": "invitation.received",
    "start": "table.started",
    "change": "table.changed",
    "abandoned": "table.abandoned",
    "seat_lost": "seat.lost",
}
GROUP_TYPES: dict[News, str] = {"round": "round.started", "turn": "turn.started", "end": "table.finished"}
DEFAULT_TYPES = ("turn.started", "table.finished")
PUSHED: frozenset[News] = frozenset(
    {"turn", "reminder", "end", "takeback", "invitation", "message", "nudge", "dropped", "round", "call"}
)
CHAT_TYPES = tuple(name for news, name in WEBHOOK_TYPES.items() if news in PUSHED)
OF_THE_GAME: frozenset[News] = frozenset(
    {"turn", "reminder", "dropped", "end", "start", "change", "abandoned", "seat_lost"}
)
"""A game in play goes on, whoever is blocked. With all other news its sender reaches somebody."""


@dataclass(frozen=True, slots=True)
class Notice:
    """It is stored until it is sent, so it holds no name."""

    news: News
    at: int
    table_id: str | None = None
    game: str | None = None
    version: int | None = None
    seat: int | None = None
    deadline: int | None = None
    turn: int | None = None
    sender: str | None = None
    occasion: str | None = None

    @classmethod
    def of(cls, delivery: Delivery) -> "Notice":
        return msgspec.json.decode(delivery.notice, type=cls)


def send(tx: Transaction, stored: Stored, news: News, told: Collection[Player], occasion: object) -> None:
    """Tells each of the people once for the occasion, wherever they listen for such news."""
    for listener in endpoints.listening(tx.session, {person.phone for person in told}):
        for person in told:
            if hears(listener, person, news):
                notice = about(
                    stored, news, stored.table.seat_of(person.id), tx.now, tx.actor.player, occasion
                )
                put(tx.session, listener, notice)


def tell(session: Session, person: Player, news: News, now: int) -> None:
    """For news of the player themself, which is sent wherever a person reads it."""
    for listener in endpoints.listening(session, [person.phone]):
        if listener.is_read_by_a_person:
            put(session, listener, Notice(news, now, occasion=str(now)))


def hears(listener: Listener, person: Player, news: News) -> bool:
    """A guest has no device, so their news goes to the phone that they share."""
    is_wanted = WEBHOOK_TYPES.get(news) in types_wanted(listener.types)
    if listener.is_read_by_a_person:
        return listener.player_id == person.phone and news in PUSHED and (is_wanted or not listener.types)
    return listener.player_id == person.id and is_wanted


def is_welcome(session: Session, notice: Notice, listener_id: str) -> bool:
    """It is asked again before sending, so that a block also stops the notices that were waiting."""
    if notice.sender is None or notice.news in OF_THE_GAME:
        return True
    both = people.find(session, {notice.sender, listener_id})
    return notice.sender not in both or reach.may_reach(session, both[notice.sender], *both.values())


def types_wanted(stored_types: str | None, usual: Iterable[str] = DEFAULT_TYPES) -> list[str]:
    return stored_types.split() if stored_types else list(usual)


def about(
    stored: Stored, news: News, seat: int | None, at: int, sender: str | None, occasion: object
) -> Notice:
    table = stored.table
    turn = None if table.state is None else table.rules.turn(table.state)
    return Notice(
        news, at, stored.id, table.game, table.version, seat, table.deadline, turn, sender, str(occasion)
    )


def put(session: Session, listener: Listener | Endpoint, notice: Notice) -> None:
    """One occasion keeps one id, which is how a receiver drops repeats."""
    if not is_welcome(session, notice, listener.player_id):
        return
    delivery_id = "msg_" + hashed(f"{listener.id}/{notice.table_id}/{notice.news}/{notice.occasion}")[:32]
    text = msgspec.json.encode(notice).decode()
    deliveries.add(session, Delivery(delivery_id, listener.id, text, attempts=0, due_at=notice.at))
