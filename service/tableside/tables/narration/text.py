"""A table in words, for whoever plays it without a board."""

from collections.abc import Iterable, Mapping

from tableside.core import Json
from tableside.games import board, text
from tableside.games.game import Game
from tableside.games.registry import GAMES
from tableside.games.wording import Wording
from tableside.store import Database, Session
from tableside.tables import repository, views
from tableside.tables.model.events import is_table_event
from tableside.tables.model.fold import standing_events
from tableside.tables.narration import sentences
from tableside.tables.repository import Stored
from tableside.tables.rows import event_log


def wants_words(stored: Stored, query: Mapping[str, object]) -> bool:
    return "words" in query and not GAMES[stored.table.game].in_app


def board_words(database: Database, stored: Stored, view: Json, language: str) -> Json | None:
    table, game = stored.table, GAMES[stored.table.game]
    if table.state is None:
        return None
    words = sentences.wording(game, language, [seat["name"] for seat in view["seats"]])
    log: list[Json] = []
    if game.position:
        with database.read() as session:
            log = _game_events(session, stored)
    with repository.confined(stored.id):
        return board.in_words(
            game,
            table.rules,
            table.state,
            you=view["you"],
            legal_moves=view["legal_moves"],
            log=log,
            words=words,
        )


def table_text(session: Session, stored: Stored, view: Json, language: str) -> Json:
    """It is made of the viewer's own view and masked events, so it can tell no more than they do."""
    table, game, you = stored.table, GAMES[stored.table.game], view["you"]
    words = sentences.wording(game, language, [seat["name"] for seat in view["seats"]])
    seats = words.listed(f"{seat} {name}" for seat, name in enumerate(words.names))
    lines = [words.say("text.seats", game=game.name, seats=seats)]
    if you is not None:
        lines.append(words.say("text.you", name=words.names[you], seat=you))
    if view["state"]:
        events = [table.rules.mask(event, you) for event in _game_events(session, stored)]
        state = {field: value for field, value in view["state"].items() if field != "game"}
        lines += text.position(game, state, events, words)
    if view["to_act"]:
        lines.append(
            words.say("text.to_act", names=words.listed(words.names[seat] for seat in view["to_act"]))
        )
    elif view["result"]:
        lines.append(sentences.sentence({"type": "game_scored", "result": view["result"]}, game, words) or "")
    else:
        lines.append(
            words.say({"lobby": "text.lobby", "abandoned": "table_abandoned"}.get(table.status, "play_ended"))
        )
    moves = text.labelled(game, view["legal_moves"], words)
    return {"version": table.version, "position": "\n".join(lines), "moves": moves}


def _game_events(session: Session, stored: Stored) -> list[Json]:
    logged = standing_events(event_log.read(session, stored.id, last=stored.table.version))
    return [event for event in logged if not is_table_event(event)]


def add_sentences(events: Iterable[Json], stored: Stored, language: str) -> None:
    game, seats = GAMES[stored.table.game], views.seats_view(stored)
    for event in events:
        event["text"] = sentences.sentence(event, game, _wording_at(event, game, seats, language))


def board_log(public: Iterable[Json], own: Iterable[Json], stored: Stored, language: str) -> list[Json]:
    game, seats = GAMES[stored.table.game], views.seats_view(stored)
    return [
        sentences.for_a_log(event, own_event, game, _wording_at(event, game, seats, language))
        for event, own_event in zip(public, own, strict=True)
    ]


def _wording_at(event: Json, game: Game, seats: Iterable[Json], language: str) -> Wording:
    return sentences.wording(game, language, views.names_at(seats, event["version"]))
