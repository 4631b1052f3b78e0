"""How each event changes a table. Nothing here judges: the log is history."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tableside.core import Json
from tableside.core.moments import millis
from tableside.tables.model.events import is_table_event
from tableside.tables.model.play_effects import game_changes, undo_changes
from tableside.tables.model.table import AnyTable, Table
from tableside.tables.model.table_effects import table_changes

UNDO = "moves_taken_back"


def fold(events: Sequence[Json]) -> AnyTable:
    gone_back_to = {event["to_version"] for event in events if event["type"] == UNDO}
    table, kept = blank(events[0]), dict[int, AnyTable]()
    for event in events:
        table = fold_onto(table, [event], kept.__getitem__)
        if table.version in gone_back_to:
            kept[table.version] = table
    return table


def fold_onto(table: AnyTable, events: Sequence[Json], recall: Callable[[int], AnyTable]) -> AnyTable:
    """`recall` gives the table as it was at a version that moves were taken back to."""
    for event in events:
        earlier = recall(event["to_version"]) if event["type"] == UNDO else None
        table = evolve(table, event, millis(event["at"]), earlier)
    return table


def standing_events(events: Sequence[Json]) -> list[Json]:
    """The log without the moves that were taken back, nor what followed from them."""
    standing: list[Json] = []
    for event in events:
        if event["type"] == UNDO:
            standing = [
                kept for kept in standing if kept["version"] <= event["to_version"] or is_table_event(kept)
            ]
        else:
            standing.append(event)
    return standing


def blank(created: Json) -> AnyTable:
    """The table that its first event is applied to."""
    return Table(created["game"], created["options"], created["commitment"], host=created.get("player"))


def evolve(table: AnyTable, event: Json, at: int, earlier: AnyTable | None = None) -> AnyTable:
    """`earlier` is for a takeback: the table that it goes back to."""
    version = event["version"]
    if earlier:
        changes = undo_changes(table, event["seat"], earlier, at)
    else:
        changes = table_changes(table, event, at) if is_table_event(event) else game_changes(table, event, at)
    if "state" in changes:
        changes["position_version"] = version
    return replace(table, version=version, last_at=at, **changes)
