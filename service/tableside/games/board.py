"""The words on the board of a game that the app was not built with."""

from collections.abc import Sequence
from typing import Any

from tableside.core import Json
from tableside.games import text
from tableside.games.game import Game
from tableside.games.protocol import AnyRules, Viewer
from tableside.games.wording import Wording


def in_words(
    game: Game,
    rules: AnyRules,
    state: Any,
    *,
    you: Viewer,
    legal_moves: Sequence[Json],
    log: Sequence[Json],
    words: Wording,
) -> Json | None:
    """None until the game is set up.

    `rules` are the revision that made `state`. Only a game that words its own position needs the `log`.
    """
    public = rules.view(state, None)
    if not public:
        return None

    def facts(view: Json, viewer: Viewer) -> list[Json]:
        if game.position:
            lines = game.position(view, [rules.mask(event, viewer) for event in log], words)
            return [{"heading": None, "rows": [[line]], "by_seat": False} for line in lines]
        return [_fact(field, value, words, field in rules.by_seat) for field, value in view.items()]

    common = facts(public, None)

    def marked(shown: list[Json]) -> list[Json]:
        return [{**fact, "own": fact not in common} for fact in shown]

    if you is None:
        return {"facts": marked(common), "labels": [], "covered": None}
    return {
        "facts": marked(facts(rules.view(state, you), you)),
        "labels": [each["label"] for each in text.labelled(game, legal_moves, words)],
        "covered": {"state": {"game": game.id, **public}, "facts": marked(common)},
    }


def _fact(field: str, value: Any, words: Wording, by_seat: bool) -> Json:
    def row(items: Any) -> list[str]:
        if isinstance(items, dict):
            return [words.thing({key: each}) for key, each in items.items()]
        return [words.thing(each) for each in (items if isinstance(items, list | tuple) else [items])]

    by_seat = by_seat and isinstance(value, list)
    if by_seat:
        rows = [None if each is None else row(each) for each in value]
    elif text.is_grid(value):
        rows = [row(each) for each in value]
    else:
        rows = [row(value)]
    return {"heading": words.heading(field), "rows": rows, "by_seat": by_seat}
