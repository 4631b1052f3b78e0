"""The error codes of tables, and of the games' own rules."""

from tableside.games.registry import GAMES

CODES = {
    403: {
        "not_seated": "You have no seat at the table.",
        "no_seat": "You may not sit down at the table, as after its host has removed you.",
        "not_your_seat": "The seat is somebody else's.",
        "not_host": "It takes the host's powers.",
        "not_member": "It takes a member of the room.",
        "removed": "You were removed from the room, and need a host to come back.",
    },
    404: {
        "unknown_table": "There is no such table.",
        "unknown_version": "The table has never had that version.",
        "no_such_seat": "The table has no such seat.",
    },
    409: {
        "game_not_installed": "The table is kept, and comes back when its game is installed again.",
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
        "no_rematch": "A room's table has no rematch.",
        "too_many_nonces": "Your seat, or the table, has all the nonces that it may have.",
    },
    429: {
        "too_many_tables": "You are at too many open tables.",
    },
}

_RULES = [game.rules for game in GAMES.values()]
_MEANINGS = {
    code: " ".join(f"{rules.name}: {rules.refusals[code]}" for rules in _RULES if code in rules.refusals)
    for code in sorted({code for rules in _RULES for code in rules.refusals})
}
RULE_CODES = tuple(_MEANINGS)
BROKEN_RULES = {
    409: {code: _MEANINGS[code] for rules in _RULES for code in sorted(rules.untimely)},
    422: _MEANINGS,
}
