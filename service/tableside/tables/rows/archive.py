"""Finds tables and players across the whole store."""

from sqlalchemy import BigInteger, Integer, Text, bindparam, or_, select, tuple_

from tableside.core.codes import normalise
from tableside.identity.rows.schema import players
from tableside.store.database import Row, Session
from tableside.tables.rows.schema import members, tables

_most = bindparam("most", type_=Integer)
_wanted = bindparam("wanted", type_=Text)
_ending = (tables.c.closed_at, tables.c.id)
_PLAYED = (
    select(*_ending)
    .join_from(members, tables, tables.c.id == members.c.table_id)
    .where(members.c.player_id == bindparam("player_id"), members.c.seat.is_not(None))
    .where(tables.c.game.like(bindparam("game", type_=Text)))
    .where(tuple_(*_ending) > tuple_(bindparam("at", type_=BigInteger), bindparam("id", type_=Text)))
    .order_by(*_ending)
    .limit(_most)
)
_ENDED = select(tables.c.id, tables.c.game).where(tables.c.closed_at < bindparam("before")).order_by(*_ending)
_ALL_PLAYERS = select(players.c.created_at, players.c.id, players.c.name)
_PLAYERS_AFTER = (
    _ALL_PLAYERS.where(players.c.id > bindparam("after", type_=Text)).order_by(players.c.id).limit(_most)
)
_LATEST = select(tables.c.id).order_by(tables.c.created_at.desc(), tables.c.id).limit(_most)
_NAMED = _LATEST.where(
    or_(tables.c.id == _wanted, tables.c.code == bindparam("code"), tables.c.game == _wanted)
)


def played_by(session: Session, player_id: str, game: str | None, after: Row, most: int) -> list[Row]:
    """When each of a player's closed tables ended, and its id: the earliest first, from after such a pair."""
    return session.rows(_PLAYED, player_id=player_id, game=game or "%", at=after[0], id=after[1], most=most)


def ended_before(session: Session, before: int) -> list[Row]:
    """The id and game of each."""
    return session.rows(_ENDED, before=before)


def players_after(session: Session, after: str, most: int) -> list[Row]:
    """When each was made, their id and their name, in the order of their ids."""
    return session.rows(_PLAYERS_AFTER, after=after, most=most)


def latest_tables(session: Session, wanted: str | None, most: int) -> list[str]:
    """`wanted` is an id, a code or a game."""
    rows = (
        session.rows(_NAMED, wanted=wanted, code=normalise(wanted), most=most)
        if wanted
        else session.rows(_LATEST, most=most)
    )
    return [table_id for (table_id,) in rows]
