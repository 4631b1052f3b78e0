"""The operator's tools, for owners. They run the same use cases as `tableside admin`."""

from collections.abc import Callable

from flask import Response

from tableside.core import Json, Refusal
from tableside.core.fields import Nothing
from tableside.identity.rows import people
from tableside.operating import admin
from tableside.owners import inviting, ownership, rows
from tableside.owners.ownership import require_owner
from tableside.owners.routes.access import address_used, check_owner
from tableside.owners.schemas import FoundPlayer, FoundPlayers, FoundRooms, FoundTables, NewPlayerName, Search
from tableside.players import transfers
from tableside.players.routes.code_answers import code
from tableside.players.schemas import Transfer, TypedCode
from tableside.store.rates import Rate
from tableside.store.transaction import Transaction
from tableside.web import limits
from tableside.web.call import Call, answer, no_content
from tableside.web.operation import Routes
from tableside.web.writing import DONE, Outcome, writes

MOST_FOUND = 50
INVITING = Rate("invitations to the server", 20, "you")
PLAYER = "/owner/players/<id:player_id>"
_OWNERS = ("not_owner",)

routes = Routes("Owners")


@routes(
    "POST",
    "/owner/claim",
    body=TypedCode,
    answers={204: None},
    refuses=("unknown_code", "not_for_guests", "rate_limited"),
)
@writes(guesses=limits.TRANSFER_GUESSES, for_guests=False)
def claim_server(call: Call, tx: Transaction) -> Outcome:
    """Become the server's first owner, with the code that `tableside serve` has printed."""
    ownership.claim(tx.session, tx.player, call.body["code"], address_used(call), tx.now)
    return DONE


def _show_link(kind: transfers.Kind) -> Callable[[Call, Json], Json]:
    """It is sent to people who may be anywhere, so a shared name goes before the address in use."""

    def show(call: Call, made: Json) -> Json:
        url = call.runtime.settings.shared_url or call.address_of_server.url
        return transfers.shown(kind, call.token, made["salt"], made["expires_at"], url)

    return show


@routes(
    "POST", "/owner/invitations", body=Nothing, answers={201: Transfer}, refuses=(*_OWNERS, "rate_limited")
)
@writes(shows=_show_link(inviting.INVITATION), per_device=True)
def invite_to_server(call: Call, tx: Transaction) -> Outcome:
    """Get an invitation to the server. It lets any number of people in, for a week."""
    require_owner(tx.session, tx.player)
    call.runtime.limits.spend(tx.session, INVITING, tx.player, tx.now)
    return code(*inviting.invite(tx.session, call.token, tx.now))


@routes("DELETE", "/owner/invitations", answers={204: None}, refuses=_OWNERS)
@writes()
def withdraw_server_invitations(call: Call, tx: Transaction) -> Outcome:
    """Withdraw every invitation to the server. Those who have come in stay."""
    require_owner(tx.session, tx.player)
    inviting.withdraw_all(tx.session)
    return DONE


@routes("GET", "/owner/players", query=Search, answers={200: FoundPlayers}, refuses=_OWNERS)
def find_players(call: Call) -> Response:
    """List the fifty newest players, or find them."""
    check_owner(call)
    return answer({"players": _marked(call, admin.players(call.database, call.query.get("q"), MOST_FOUND))})


@routes("POST", f"{PLAYER}/link", body=Nothing, answers={201: Transfer}, refuses=_OWNERS)
@writes(shows=_show_link(transfers.LINK), per_device=True)
def link_player(call: Call, tx: Transaction, player_id: str) -> Outcome:
    """Get a code that signs a device in as a player.

    `POST /transfers` takes it once, within a day, and the player's other devices are then told.
    """
    _lock_other(tx, player_id)
    return code(*inviting.link(tx.session, player_id, call.token, tx.now))


@routes("POST", f"{PLAYER}/owner", body=Nothing, answers={204: None}, refuses=_OWNERS)
@writes()
def appoint_owner(call: Call, tx: Transaction, player_id: str) -> Outcome:
    """Make a player an owner too. Only `tableside admin owner --remove` undoes it."""
    _lock_other(tx, player_id)
    ownership.appoint(tx.session, player_id, address_used(call), tx.now)
    return DONE


@routes("PATCH", PLAYER, body=NewPlayerName, answers={200: FoundPlayer}, refuses=_OWNERS)
def rename_player(call: Call, player_id: str) -> Response:
    """Give a player another name, at old tables too."""
    check_owner(call)
    [renamed] = _marked(call, [admin.rename(call.database, player_id, call.body["name"])])
    return answer(renamed)


@routes("DELETE", PLAYER, answers={204: None}, refuses=(*_OWNERS, "is_owner"))
def ban_player(call: Call, player_id: str) -> Response:
    """Remove a player, with their tokens, seats, guests, name and messages."""
    with call.database.read() as session:
        require_owner(session, call.player.id)
        if player_id in rows.owners(session):
            raise Refusal("is_owner", "An owner can be banned only with `tableside admin ban`.")
    admin.ban(call.database, player_id)
    return no_content()


@routes("GET", "/owner/tables", query=Search, answers={200: FoundTables}, refuses=_OWNERS)
def find_tables(call: Call) -> Response:
    """List the fifty newest tables, or find them."""
    check_owner(call)
    return answer({"tables": admin.tables(call.database, call.query.get("q"), MOST_FOUND)})


@routes("GET", "/owner/rooms", query=Search, answers={200: FoundRooms}, refuses=_OWNERS)
def find_rooms(call: Call) -> Response:
    """List the fifty rooms that were last used, or find them."""
    check_owner(call)
    return answer({"rooms": admin.rooms(call.database, call.query.get("q"), MOST_FOUND)})


@routes("DELETE", "/owner/places/<id:place>", answers={204: None}, refuses=(*_OWNERS, "unknown_table"))
def close_place(call: Call, place: str) -> Response:
    """Close the table or the room that has this id."""
    check_owner(call)
    admin.close(call.database, place)
    return no_content()


def _lock_other(tx: Transaction, player_id: str) -> None:
    require_owner(tx.session, tx.player)
    people.lock_at_once(tx.session, admin.find_player(tx.session, player_id).id)


def _marked(call: Call, players: list[Json]) -> list[Json]:
    with call.database.read() as session:
        owners = rows.owners(session)
    return [{**player, "owner": player["id"] in owners} for player in players]
