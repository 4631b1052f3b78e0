"""An award for each player of a series, from what they did in its games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from tableside.core import Json
from tableside.games.registry import GAMES
from tableside.rooms.rows import series
from tableside.rooms.rows.series import RoomTable, Series
from tableside.store import Session
from tableside.tables.model.fold import standing_events
from tableside.tables.model.table import AnyTable
from tableside.tables.rows import event_log


@dataclass(frozen=True, slots=True)
class Award:
    game: str
    feat: str
    value: int
    best: bool


def feats_at(session: Session, table_id: str, table: AnyTable) -> dict[str, dict[int, int]]:
    """By name and then by seat. The room keeps them, so that awards outlast their tables."""
    if not (feats := GAMES[table.game].feats):
        return {}
    log = standing_events(event_log.read(session, table_id))
    bots = {number for number, seat in enumerate(table.seats) if seat.bot}
    return {feat.name: feat.figures(log, bots) for feat in feats}


def with_awards(session: Session, of: Series, standings: Sequence[Json]) -> list[Json]:
    given = {} if of.ended_at is None else awards(series.rounds(session, of.id, 0, of.round))
    return [{**row, "award": (award := given.get(row["player"])) and asdict(award)} for row in standings]


def awards(tables: Sequence[RoomTable]) -> dict[str, Award]:
    """By member: the feat at which the fewest did better, then the least shared, then the least given."""
    open_to: dict[str, list[tuple[tuple[int, int], int, Award]]] = {}
    for member, standing, order, award in _earned(tables):
        open_to.setdefault(member, []).append((standing, order, award))
    given: dict[str, Award] = {}
    used = Counter[tuple[str, str]]()
    for member, options in sorted(open_to.items(), key=lambda item: (len(item[1]), item[0])):
        *_, award = min(options, key=lambda each: (each[0], used[each[2].game, each[2].feat], each[1]))
        given[member] = award
        used[award.game, award.feat] += 1
    return given


def _earned(tables: Sequence[RoomTable]) -> Iterator[tuple[str, tuple[int, int], int, Award]]:
    """Every true award: its member, how many did better and as well, and its place in its game's list."""
    for game in sorted({table.game for table in tables if table.lineup.feats}.intersection(GAMES)):
        for order, feat in enumerate(GAMES[game].feats):
            by_game: dict[str, list[int]] = {}
            for lineup in (table.lineup for table in tables if table.game == game):
                for seat, figure in lineup.feats.get(feat.name, {}).items():
                    by_game.setdefault(lineup.players[seat], []).append(figure)
            figures = {member: feat.tally(each) for member, each in by_game.items()}
            merits = list(map(feat.merit, figures.values()))
            for member, figure in figures.items():
                own = feat.merit(figure)
                better = sum(merit > own for merit in merits)
                yield member, (better, merits.count(own)), order, Award(game, feat.name, figure, not better)
