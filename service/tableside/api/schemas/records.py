"""Asking for records."""

from datetime import UTC
from typing import Any

from marshmallow import pre_load

from tableside.api.schemas.fields import Query, Time, choice
from tableside.core import Json
from tableside.games import GAMES


class RecordsQuery(Query):
    game = choice(GAMES, required=False)
    since = Time(
        default_timezone=UTC, metadata={"description": "Games that ended then or later. A date will do."}
    )

    @pre_load
    def without_empty_filters(self, query: Json, **_: Any) -> Json:
        return {name: value for name, value in query.items() if value}
