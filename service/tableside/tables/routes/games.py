"""Routes about the games that are installed."""

from flask import Response

from tableside.core import Json, Refusal
from tableside.games import lesson
from tableside.games.game import Game
from tableside.games.registry import GAMES
from tableside.tables.schemas.service import Games
from tableside.tables.schemas.tables import LanguageQuery
from tableside.tables.schemas.words import GameWords, Lesson
from tableside.web.call import Call, answer
from tableside.web.operation import Routes

routes = Routes("Service")


@routes("GET", "/games", token="unused", query=LanguageQuery, answers={200: Games})
def list_games(call: Call) -> Response:
    """List the games."""
    return answer({"games": [_listed(game, call.query["language"]) for game in GAMES.values()]})


@routes("GET", "/games/<id:game>/rules", token="unused", query=LanguageQuery, answers={200: "text/markdown"})
def get_rules(call: Call, game: str) -> Response:
    """Read a game's rules."""
    return Response(_find(game).how_to_play(call.query["language"]), mimetype="text/markdown")


@routes("GET", "/games/<id:game>/words", token="unused", query=LanguageQuery, answers={200: GameWords})
def get_words(call: Call, game: str) -> Response:
    """Read the words that a game brings, for its board and its lesson."""
    return answer({"words": _find(game).words_in(call.query["language"])})


@routes("GET", "/games/<id:game>/lesson", token="unused", query=LanguageQuery, answers={200: Lesson})
def get_lesson(call: Call, game: str) -> Response:
    """Read an installed game's lesson.

    It has no steps if the game has none, or if it is one that the app is built with.
    """
    return answer({"steps": lesson.steps(_find(game), call.query["language"])})


def _find(game: str) -> Game:
    if game not in GAMES:
        raise Refusal("not_found", f"There is no such game. Choose from {', '.join(GAMES)}.")
    return GAMES[game]


def _listed(game: Game, language: str) -> Json:
    optional = {"tagline": game.words_in(language).get("tagline"), "assets": game.asset_names}
    return {
        "id": game.id,
        "name": game.name,
        "min_players": game.rules.min_players,
        "max_players": game.rules.max_players,
        "can": game.can,
        **{name: value for name, value in optional.items() if value},
    }
