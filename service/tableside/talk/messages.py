"""Talk at a table. It stays out of the log, so it is in no record and makes no move stale."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from tableside.core import Json, Refusal
from tableside.core.moments import timestamp
from tableside.identity.rows import people
from tableside.identity.rows.people import Player
from tableside.notifications import outbox
from tableside.players import reach
from tableside.players.inbox import inbox_topic
from tableside.store import Session, topics
from tableside.store.transaction import Transaction
from tableside.tables.repository import Stored
from tableside.tables.transactions import locked_table
from tableside.talk.rows import messages
from tableside.talk.rows.messages import Message, Reading

REACTIONS = ("wave", "laugh", "wow", "clap", "oops", "good_game")
LONGEST_TEXT = 500
MOST_A_PLAYER = 1000
MESSAGES_A_PAGE = 100


def topic(table_id: str) -> str:
    return f"talk:{table_id}"


def post(tx: Transaction, table_id: str, text: str | None, reaction: str | None) -> int:
    """Returns its number."""
    session, stored = tx.session, locked_table(tx, table_id)
    require_voice(stored, tx.player)
    if messages.count_by(session, table_id, tx.player) >= MOST_A_PLAYER:
        detail = f"You have sent {MOST_A_PLAYER} messages at this table."
        raise Refusal("too_many_messages", detail, limit=MOST_A_PLAYER)
    number = max(messages.last_number(session, table_id) + 1, tx.now)
    writer = stored.people[tx.player]
    deaf = reach.shielded_from(session, writer) - {writer.id, writer.phone}
    messages.add(session, Message(table_id, number, tx.player, tx.now, text, reaction), withheld_from=deaf)
    session.wake(topic(table_id))
    if text is not None:
        _mark_unread(tx, stored, number)
    return number


def page(
    session: Session, stored: Stored, viewer: str | None, after: int, most: int | None = None
) -> list[Json]:
    """Those without a seat get the reactions only."""
    heard = islice(_heard(session, stored, viewer, after), most or MESSAGES_A_PAGE)
    is_seated = may_read_text(stored, viewer)
    return [_view(stored, message, writer.name, with_id=is_seated) for message, writer in heard]


def may_read_text(stored: Stored, viewer: str | None) -> bool:
    return any(is_in_company(stored, reader) for reader in _readers_on_phone(stored, viewer))


def is_in_company(stored: Stored, player: str) -> bool:
    """A seat stays its player's for good, also when they are no longer in its table's room."""
    return stored.group is None or player in stored.group.members


def require_voice(stored: Stored, player: str) -> None:
    stored.table.require_seat_of(player)
    if not is_in_company(stored, player):
        raise Refusal("not_member", "This table belongs to a room that you are not in.")


def _heard(
    session: Session, stored: Stored, viewer: str | None, after: int
) -> Iterator[tuple[Message, Player]]:
    with_text = may_read_text(stored, viewer)

    @cache
    def welcome_writer(player: str) -> Player | None:
        found = people.find(session, {player, viewer or player})
        writer = found.get(player)
        return writer if writer and reach.may_reach(session, writer, *found.values()) else None

    while True:
        batch = messages.after(session, stored.id, after, MESSAGES_A_PAGE, viewer, with_text=with_text)
        yield from ((message, writer) for message in batch if (writer := welcome_writer(message.player_id)))
        if len(batch) < MESSAGES_A_PAGE:
            return
        after = batch[-1].number


def _readers_on_phone(stored: Stored, viewer: str | None) -> list[str]:
    """The viewer and their guests, as far as they are seated."""
    seats = (stored.table.seat_of(viewer), *stored.guest_seats(viewer))
    return [player for seat in seats if seat is not None and (player := stored.table.seats[seat].player)]


def mark_read(tx: Transaction, table_id: str, up_to: int) -> None:
    stored = locked_table(tx, table_id)
    _change_reading(tx, stored, read_up_to=up_to)
    recount(tx, stored)


def recount(tx: Transaction, stored: Stored) -> None:
    """It only ever lowers a count, since what was said before somebody sat down was never counted."""
    for reader in stored.people.values():
        state = messages.reading(tx.session, stored.id, reader.id)
        if state.unread:
            heard = _heard(tx.session, stored, reader.id, state.read_up_to)
            left = sum(message.text is not None and writer.phone != reader.phone for message, writer in heard)
            if left < state.unread:
                messages.set_reading(tx.session, stored.id, reader.id, state._replace(unread=left))
                _wake_home(tx.session, reader.phone)


def mute(tx: Transaction, table_id: str, muted: bool) -> None:
    stored = locked_table(tx, table_id)
    if not _readers_on_phone(stored, tx.player):
        stored.table.require_seat_of(tx.player)
    _change_reading(tx, stored, muted=int(muted))


def readings(session: Session, stored: Stored, viewer: str | None) -> list[Reading]:
    return [messages.reading(session, stored.id, reader) for reader in _readers_on_phone(stored, viewer)]


def _change_reading(tx: Transaction, stored: Stored, **changes: int) -> None:
    for reader in _readers_on_phone(stored, tx.player):
        state = messages.reading(tx.session, stored.id, reader)
        messages.set_reading(tx.session, stored.id, reader, state._replace(**changes))
        _wake_home(tx.session, stored.people[reader].phone)


def _mark_unread(tx: Transaction, stored: Stored, number: int) -> None:
    """One push tells of all the messages that come before they are read."""
    session, table, writer, to_tell = tx.session, stored.table, stored.people[tx.player], []
    for reader in reach.reachable(session, writer, stored.people.values()):
        seat = table.seat_of(reader.id)
        if seat is None or reader.phone == writer.phone or not is_in_company(stored, reader.id):
            continue
        state = messages.reading(session, stored.id, reader.id)
        messages.set_reading(session, stored.id, reader.id, state._replace(unread=state.unread + 1))
        _wake_home(session, reader.phone)
        if not (state.unread or state.muted or table.live or table.seats[seat].absence == "left"):
            to_tell.append(reader)
    outbox.send(tx, stored, "message", to_tell, occasion=number)


def _wake_home(session: Session, phone: str) -> None:
    session.wake(inbox_topic(phone), topics.player(phone))


def _view(stored: Stored, message: Message, name: str, *, with_id: bool) -> Json:
    seat = stored.table.seat_of(message.player_id)
    return {
        "id": str(message.number),
        "seat": stored.table.former_seat_of(message.player_id) if seat is None else seat,
        "name": name,
        "player": message.player_id if with_id else None,
        "at": timestamp(message.at),
        "text": message.text,
        "reaction": message.reaction,
    }
