"""Every error code, with its HTTP status and meaning."""

from tableside.games.registry import GAMES

_BY_STATUS = {
    400: {
        "invalid_json": "The body is not readable JSON, or is nested too deeply.",
        "bad_request": "The request is not valid HTTP.",
    },
    401: {
        "token_required": "The route needs `Authorization: Bearer TOKEN`.",
        "bad_token": "The token is not known.",
    },
    403: {
        "not_seated": "You have no seat at the table.",
        "no_seat": "You may not sit down at the table, as after its host has removed you.",
        "not_your_seat": "The seat is somebody else's.",
        "not_host": "It takes the host's powers.",
        "not_for_guests": "A guest has no devices, codes, subscriptions or guests of their own.",
        "stranger": "The player is no rival, fellow member or listed program.",
        "not_member": "It takes a member of the room.",
        "room_closed": "The room is closed to all but its members and hosts.",
        "removed": "You were removed from the room, and need a host to come back.",
        "hints_off": "The table or the game has no hints.",
    },
    404: {
        "not_found": "There is no such route or thing.",
        "unknown_table": "There is no such table.",
        "unknown_room": "There is no such room.",
        "unknown_member": "The room has no such member.",
        "unknown_code": "The code is wrong, has expired or has been used.",
        "unknown_version": "The table has never had that version.",
        "no_such_seat": "The table has no such seat.",
    },
    405: {"method_not_allowed": "The route does not take that method. See `Allow`."},
    409: {
        "not_your_turn": "The seat may not move now, or a bot is standing in for it.",
        "stale_version": "The position, or the seats, have changed since the `version` sent.",
        "table_full": "Every seat is taken.",
        "already_started": "The table is no longer in its lobby.",
        "too_few_players": "The game needs more players.",
        "not_playing": "The game has not started, or is over.",
        "not_finished": "The game has not been played to its end and scored.",
        "already_seated": "You, or the player invited, already have a seat at the table.",
        "cannot_hand_over": "The seat is a bot's, or the table is not live.",
        "seat_in_use": "By turns, that seat is its player's and its clock's to give up.",
        "resigned": "The seat has resigned, which is final.",
        "takebacks_off": "The table does not allow takebacks.",
        "nothing_to_take_back": "You have no move that can be undone, or nobody is asking.",
        "revealed": "The move led to a draw or a deal, so it stands.",
        "declined": "The player has declined an invitation to this table.",
        "nobody_to_nudge": "The table waits for no other person, or they are on holiday.",
        "cannot_queue": "The table is live, or its game is a race.",
        "too_many_messages": "You have sent as many messages as one player may at one table.",
        "too_many_invitations": "The table has all that it may have, or three of yours wait for the player.",
        "too_many_blocks": "You have blocked as many players as you may.",
        "room_full": "The room has as many members as it can hold.",
        "round_open": "The room's last round is still being played.",
        "no_round": "The room has no round to start.",
        "no_rematch": "A room's table has no rematch.",
        "not_voting": "The room is not voting.",
        "last_host": "A room keeps at least one host.",
        "too_many_rooms": "You, or the player added, are in as many rooms as a player may be.",
        "too_many_nonces": "Your seat, or the table, has all the nonces that it may have.",
        "too_many_changes": "The lobby, the seat or your holiday has changed as often as it may.",
        "too_many_devices": "You are signed in on as many devices as a player may be.",
        "too_many_guests": "You have as many guests as a player may have.",
        "too_many_webhooks": "You have as many webhooks as a player may have.",
    },
    413: {"too_large": "The body is over 64 KiB, or a record over 4 MiB."},
    422: {
        "invalid_request": "A field is missing, unknown or wrong. See `errors`.",
        "same_phone": "The player is your guest, or you are theirs, so there is nobody to invite.",
        "game_not_played": "The program has not declared this game. `params.games` are those that it has.",
        "bad_record": "The record does not hold. `detail` names the first bad event.",
        "idempotency_mismatch": "The `Idempotency-Key` was used before with another path or body.",
    },
    429: {
        "rate_limited": "Too many of these have come from you, or from your address. See `Retry-After`.",
        "too_many_tables": "You are at too many open tables.",
        "too_many_polls": "You have too many requests parked.",
    },
    500: {"internal_error": "The server failed, or this table's stored data is damaged."},
    503: {
        "unavailable": "The database is down, full or too busy. Send the request again.",
        "no_worker": "No worker is answering.",
    },
}
_WRONG_MOMENT, _BROKEN_RULE = 409, 422
_RULES = [game.rules for game in GAMES.values()]

STATUSES = {code: status for status, codes in _BY_STATUS.items() for code in codes}
MEANINGS = {code: meaning for codes in _BY_STATUS.values() for code, meaning in codes.items()}
RULE_CODES = tuple(sorted({code for rules in _RULES for code in rules.refusals} - STATUSES.keys()))
for _code in RULE_CODES:
    STATUSES[_code] = _WRONG_MOMENT if any(_code in rules.untimely for rules in _RULES) else _BROKEN_RULE
    MEANINGS[_code] = " ".join(
        f"{rules.name}: {rules.refusals[_code]}" for rules in _RULES if _code in rules.refusals
    )
