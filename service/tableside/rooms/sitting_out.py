"""Sitting out: for one game, for the rest of a series, or until the player says otherwise."""

from collections.abc import Collection, Sequence

from tableside.rooms.room import Room
from tableside.rooms.rows import rooms, series
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import RoomTable, Series
from tableside.store import Session


def begin(session: Session, room: Room, member: Member, *, one_game: bool) -> None:
    """The one game is the round that is in its lobby, or else the next."""
    tables = series.latest_round(session, room.open_series)
    end_for_round(session, room, tables)
    _set(session, room, member, playing=False, one_game=one_game)
    if running := room.open_series:
        deal = running.plan.deal
        if one_game and member.id not in deal.resting and not any(table.has_begun for table in tables):
            deal.resting.append(member.id)
        series.save(session, running)


def end(session: Session, room: Room, member: Member) -> None:
    _set(session, room, member, playing=True, one_game=False)
    if room.open_series:
        withdraw(session, room.open_series, member, out=False)


def withdraw(session: Session, running: Series, member: Member, *, out: bool) -> None:
    plan = running.plan
    plan.withdrawn = [each for each in plan.withdrawn if each != member.id] + [member.id] * out
    plan.deal.offered = [each for each in plan.deal.offered if each != member.id]
    series.save(session, running)


def end_for_round(session: Session, room: Room, latest: Sequence[RoomTable]) -> None:
    """Once the round that they sit out has begun, they are in the next."""
    running = room.open_series
    if running and (resting := running.plan.deal.resting) and any(table.has_begun for table in latest):
        _bring_back(session, room, resting)
        resting.clear()
        series.save(session, running)


def end_with_evening(session: Session, room: Room) -> None:
    """The game that they meant was tonight's."""
    _bring_back(session, room, room.listed)


def _bring_back(session: Session, room: Room, ids: Collection[str]) -> None:
    for member in room.members:
        if member.one_game and member.id in ids:
            _set(session, room, member, playing=True, one_game=False)


def _set(session: Session, room: Room, member: Member, *, playing: bool, one_game: bool) -> None:
    member.playing, member.one_game = int(playing), int(one_game)
    rooms.save_member(session, room.id, member)
