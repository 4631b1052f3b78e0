"""A series, from round to round."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from tableside.core import Json, Refusal, clock
from tableside.core.codes import new_id
from tableside.games.registry import GAMES
from tableside.notifications import outbox
from tableside.rooms import byes, dealing, placing, roster, seating, sitting_out
from tableside.rooms.room import Room, editing
from tableside.rooms.rows import seasons, series
from tableside.rooms.rows.rooms import Member
from tableside.rooms.rows.series import Deal, Plan, RoomTable, Series, Terms
from tableside.store.rates import Rate
from tableside.store.transaction import SERVER, Actor, Transaction
from tableside.tables import discarding, lobby, owners, seats
from tableside.tables.repository import GameMissing
from tableside.tables.rows import event_log

NEW_ROUNDS = Rate("new rounds", 300, "you")
ASK_AGAIN_AFTER = 10 * clock.SECOND


def status(tables: Sequence[RoomTable]) -> Literal["lobby", "playing", "finished"]:
    if all(table.over for table in tables):
        return "finished"
    return "playing" if _has_begun(tables) else "lobby"


def open_round(
    tx: Transaction, room_id: str, game: str, options: Json | None, defaults: Json, asked: Json
) -> None:
    """`asked` holds those of the terms that differ from the series' own."""
    with editing(tx, room_id) as room:
        tables = locked_round(tx, room)
        if room.open_series and _is_complete(room.open_series, tables):
            end(tx, room)
        room.require(tx, "choose_game")
        running = room.open_series
        if running and running.plan.is_league and (options or defaults)["pace"] == "live":
            running = None
        if running and status(tables) == "playing":
            raise Refusal("round_open", "The last round is still being played.")
        terms = replace(running.plan.terms if running else Terms(), **asked)
        owner = _charge(tx, room, game, terms)
        running = running or begin(tx, room, None, Plan())
        vouched = running.plan.deal.vouched if status(tables) == "lobby" else []
        _withdraw_lobby(tx, room)
        running.owner_id = owner
        options = options or running.plan.options.get(game, defaults)
        if running.plan.games:
            running.plan.games[running.round] = game
            running.plan.options.setdefault(game, options)
        dealing.set_voting(tx, room, on=False)
        _deal(tx, room, game, options, terms, vouched)


def start_round(tx: Transaction, room_id: str) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "start")
        require_lobby(locked_round(tx, room))
        _seat_latecomers(tx, room)
        tables = series.latest_round(tx.session, room.series)
        if room.plays != "evening":
            tables = byes.reseat(tx, room, tables)
            rules = GAMES[tables[0].game].rules
            if not (_has_begun(tables) or any(map(dealing.can_start, tables))):
                detail = (
                    f"{rules.name} needs at least {rules.min_players} players at a table. The round waits."
                )
                raise Refusal("too_few_players", detail, min_players=rules.min_players)
            byes.give(tx, tables)
        dealing.start(tx, tables)
        sitting_out.end_for_round(tx.session, room, series.latest_round(tx.session, room.series))


def require_lobby(tables: Sequence[RoomTable]) -> None:
    if not tables:
        raise Refusal("no_round", "No game has been chosen yet.")
    if not any(table.status == "lobby" for table in tables):
        raise Refusal("already_started", "The round has already started.", status=status(tables))


def open_series(tx: Transaction, room_id: str, name: str | None, plan: Plan) -> None:
    """A league gives way only to another league."""
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        locked_round(tx, room)
        _charge(tx, room, plan.games[0] if plan.games else None, plan.terms)
        for its_room, running in room.running:
            if plan.is_league or not running.plan.is_league:
                end(tx, its_room)
        if plan.is_league:
            sitting_out.end_with_evening(tx.session, room)
        begin(tx, room, name, plan)
        dealing.set_voting(tx, room, on=False)
        if plan.games:
            _deal(tx, room, plan.games[0], plan.options[plan.games[0]], plan.terms)


def end_series(tx: Transaction, room_id: str, series_id: str | None) -> None:
    with editing(tx, room_id) as room:
        room.require(tx, "manage")
        for its_room, running in room.running:
            if running.id == series_id or not (series_id or its_room.is_aside):
                end_for_today(tx, its_room)


def begin(tx: Transaction, room: Room, name: str | None, plan: Plan) -> Series:
    """No series is open, unless it is a league, which goes on beside the new one."""
    roster.note_arrivals(tx, room)
    number, season = room.series.number + 1 if room.series else 1, seasons.open_one(tx.session, room.id)
    room.league = room.open_league
    plan.beside = room.league.id if room.league else None
    owner, season_id = owners.acting(tx), season.id if season else None
    room.series = Series(new_id(), room.id, number, name, tx.now, None, 0, owner, season_id, plan)
    series.save(tx.session, room.series)
    return room.series


def end(tx: Transaction, room: Room) -> None:
    """Games that are in play go on, and still count for it."""
    if running := room.open_series:
        _withdraw_lobby(tx, room)
        running.ended_at = tx.now
        series.save(tx.session, running)
        if not room.is_aside:
            dealing.set_voting(tx, room, on=False)


def end_for_today(tx: Transaction, room: Room) -> None:
    end(tx, room)
    if not room.is_aside:
        sitting_out.end_with_evening(tx.session, room)


def bring_league_back(tx: Transaction, room: Room) -> None:
    """It becomes the newest series again."""
    if room.series and (league := room.league):
        league.number = room.series.number + 1
        room.series, room.league = league, None
        series.save(tx.session, league)


def move_on(tx: Transaction, room: Room) -> None:
    """Does all that a change may call for, in each series that is running."""
    for its_room, running in room.running:
        plan = running.plan
        if plan.deal.resting:
            sitting_out.end_for_round(tx.session, its_room, locked_round(tx, its_room))
        _seat_latecomers(tx, its_room)
        if plan.games and GAMES.keys() >= set(plan.games):
            _keep_going(tx, its_room, running, plan.games)


def deal_in(tx: Transaction, room: Room, coming: Sequence[Member]) -> None:
    """Seats them in the round's lobbies.

    If there is no room, the round is dealt again with them, unless that would undo a host's seating.
    """
    running, tables = room.open_series, series.latest_round(tx.session, room.series)
    assert running
    deal = running.plan.deal
    if (places := placing.places_for(tx, room, coming)) is not None:
        for member in coming:
            placing.seat(tx, room, member, places[member.id])
    elif _has_begun(tables):
        raise Refusal("table_full", "No table that has yet to start has a free seat.")
    elif deal.moved:
        count = dealing.tables_needed(coming, tables[0].game, deal.terms)
        owners.require_allowance(tx, _owner(room, running), count)
        for party in seating.split(coming, dealing.most_at_a_table(tables[0].game, deal.terms)):
            placing.add_table(tx, room, party)
    else:
        seated = {id_ for table in placing.lobbies(tx, room) for id_ in table.lineup.players}
        players = [*(each for each in room.members if each.id in seated), *coming]
        game, options = tables[0].game, placing.options_of(tx, placing.lobbies(tx, room)[0])
        owners.require_allowance(tx, _owner(room, running), dealing.tables_needed(players, game, deal.terms))
        _withdraw_lobby(tx, room)
        dealing.deal(tx.acting_as(SERVER), room, game, options, deal.terms, players)
    running.plan.deal.offered = sorted({*deal.offered, *(each.id for each in coming)})
    running.plan.deal.vouched = sorted(
        {*deal.vouched, *(each.id for each in coming if not each.is_here(tx.now))}
    )
    series.save(tx.session, running)


def _seat_latecomers(tx: Transaction, room: Room) -> None:
    """In a round for those who are here. Past a limit they are left out, and the lobby shows it."""
    running = room.open_series
    if not (running and running.plan.deal.terms.only_here):
        return
    tables, deal = locked_round(tx, room), running.plan.deal
    if status(tables) == "lobby" and (game := tables[0].game) in GAMES:
        known = {*deal.offered, *(id_ for table in placing.lobbies(tx, room) for id_ in table.lineup.players)}
        if late := [each for each in dealing.dealt_in(tx, room, game, deal.terms) if each.id not in known]:
            with suppress(Refusal):
                deal_in(tx, room, late)


def _keep_going(tx: Transaction, room: Room, running: Series, games: Sequence[str]) -> None:
    """For a tournament or a league: leaves nobody alone, and deals each round after the last."""
    tables = byes.reseat(tx, room, locked_round(tx, room))
    if _has_begun(tables):
        byes.give(tx, tables)
        tables = series.latest_round(tx.session, running)
    if status(tables) == "playing":
        return
    game = None if _is_complete(running, tables) else games[_rounds_begun(running, tables)]
    if game is None or not _could_ever_play(room, game):
        end(tx, room)
    elif status(tables) == "finished":
        if game not in running.plan.options:  # An earlier release did not note them with a host's choice.
            running.plan.options[game] = placing.options_of(tx, tables[0])
        _withdraw_lobby(tx, room)
        _deal_or_wait(tx, room, running, game)


def _deal_or_wait(tx: Transaction, room: Room, running: Series, game: str) -> None:
    """Anybody may set a round off, so past its owner's limits it waits and refuses nobody."""
    terms = running.plan.terms
    if len(players := dealing.dealt_in(tx, room, game, terms)) < GAMES[game].rules.min_players:
        return
    try:
        owners.require_allowance(tx, _owner(room, running), dealing.tables_needed(players, game, terms))
    except Refusal:
        room.row.due_at = min(tx.now + ASK_AGAIN_AFTER, room.row.due_at or tx.now + ASK_AGAIN_AFTER)
    else:
        _deal(tx, room, game, running.plan.options[game], terms)


def _deal(
    tx: Transaction, room: Room, game: str, options: Json, terms: Terms, vouched: Sequence[str] = ()
) -> None:
    """A league's round starts at once."""
    tables = dealing.deal(tx, room, game, options, terms, dealing.dealt_in(tx, room, game, terms, vouched))
    if room.plays != "evening" and options["pace"] != "live":
        byes.give(tx, tables)
        dealing.start(tx, tables)
        for table in filter(dealing.can_start, tables):
            stored = tx.seen[table.table_id]
            outbox.send(tx, stored, "round", list(stored.people.values()), occasion=table.round)


def _owner(room: Room, running: Series) -> str:
    running.owner_id = running.owner_id or room.keeper
    assert running.owner_id, "a series ends when nobody is left in its room"
    return running.owner_id


def _charge(tx: Transaction, room: Room, game: str | None, terms: Terms) -> str:
    """For a round or a series that a player asks for, before any work is done. Returns its owner."""
    owner = owners.acting(tx)
    if tx.limited:
        needed = dealing.tables_needed(dealing.dealt_in(tx, room, game, terms), game, terms) if game else 0
        owners.require_rate(tx, owner, needed)
        NEW_ROUNDS.spend(tx.session, owner, tx.now)
    return owner


def unseat(tx: Transaction, room: Room, ids: Collection[str], *, in_play: bool) -> None:
    """They leave the room's lobbies and, if `in_play`, its games too."""
    in_charge = tx.acting_as(Actor(tx.actor.player, in_charge=True))
    for table in locked_open_tables(tx, room):
        for number, member in reversed(list(enumerate(table.lineup.players))):
            player = table.lineup.player_for(member)
            if member not in ids and player not in ids:
                continue
            with suppress(GameMissing):
                if table.status == "lobby":
                    seats.vacate(in_charge, table.table_id, number)
                elif in_play:
                    is_expelled = tx.actor.player not in (member, player)
                    seats.leave_for_good(in_charge, table.table_id, player, expelled=is_expelled)


def locked_open_tables(tx: Transaction, room: Room) -> list[RoomTable]:
    event_log.lock(tx.session, [table.table_id for table in series.open_tables(tx.session, room.id)])
    return series.open_tables(tx.session, room.id)


def _has_begun(tables: Sequence[RoomTable]) -> bool:
    return any(table.has_begun for table in tables)


def _rounds_begun(running: Series, latest: Sequence[RoomTable]) -> int:
    return running.round - (bool(latest) and not _has_begun(latest))


def _is_complete(running: Series, latest: Sequence[RoomTable]) -> bool:
    games = running.plan.games
    return games is not None and _rounds_begun(running, latest) >= len(games) and status(latest) == "finished"


def _could_ever_play(room: Room, game: str) -> bool:
    """Those who sit out may come back. Bots that are left to themselves have nobody to play for."""
    able = sum(dealing.can_play(member, game) for member in room.members)
    return able >= GAMES[game].rules.min_players and bool(room.group.insiders)


def locked_round(tx: Transaction, room: Room) -> list[RoomTable]:
    latest = series.latest_round(tx.session, room.series)
    event_log.lock(tx.session, [table.table_id for table in latest if not table.over])
    return series.latest_round(tx.session, room.series)


def _withdraw_lobby(tx: Transaction, room: Room) -> None:
    """A round that has not begun is as if it had never been dealt. One that has loses its last lobbies."""
    running, tables = room.open_series, locked_round(tx, room)
    if not running:
        return
    dealing.carry_handicaps(tx.session, room, running, tables)
    sitting_out.end_for_round(tx.session, room, tables)
    if tables and not _has_begun(tables):
        discarding.clear_room(tx, room.id)
        running.round, running.plan.deal = running.round - 1, Deal()
        series.save(tx.session, running)
        for table in tables:
            series.drop_table(tx.session, table.table_id)
    for table in tables:
        if table.status == "lobby":
            with suppress(GameMissing):  # The room must be able to play something else.
                lobby.close(tx.acting_as(SERVER), table.table_id)
