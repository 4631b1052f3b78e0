"""A player's record against each person whom they have played, and their own figures."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import permutations

from tableside.core import Json, Refusal, clock, invalid
from tableside.core.moments import timestamp
from tableside.players.identity import profile
from tableside.store import Database, Session, event_log, imports, invitations, people, results
from tableside.store.results import Cursor, Meeting, Outcome, Result
from tableside.tables import repository
from tableside.tables.model.places import places, won_by
from tableside.tables.repository import Stored
from tableside.tables.transactions import Change, Tables, Transaction

A_PAGE = 25
LONGEST_RUN = 99
CURSOR_PATTERN = r"^([0-9]{1,15})\.([a-z0-9]{1,64})$"


def follow_result(tx: Transaction, change: Change) -> None:
    if change.after.status == "finished" and change.before.status != "finished":
        _count(tx.session, change.stored)


def have_played(session: Session, player: str, other: str) -> bool:
    return bool(results.record_against(session, player, other))


def list_rivals(session: Session, player: str, cursor: str | None) -> Json:
    """Those who were played last come first."""
    found = results.rivals(session, player, _cursor(cursor), A_PAGE + 1)
    named = people.find(session, [rival.id for rival in found[:A_PAGE]])
    blocked = invitations.blocked_by(session, player)
    return {
        "rivals": [_rival(session, player, named[each.id], blocked) for each in found if each.id in named],
        "next": _next(found),
    }


def one_rival(session: Session, player: str, rival_id: str, cursor: str | None) -> Json:
    run = results.current_run(session, player, rival_id, LONGEST_RUN)
    rival = people.find(session, [rival_id]).get(rival_id)
    if not (run and rival):
        raise Refusal("not_found", "You have finished no game with that player.")
    met = results.meetings_with(session, player, rival_id, _cursor(cursor), A_PAGE + 1)
    return {
        **_rival(session, player, rival, invitations.blocked_by(session, player)),
        "run": {"outcome": run[0], "length": len(run)},
        "tables": [
            {
                "id": meeting.table_id,
                "game": meeting.game,
                "ended_at": timestamp(meeting.ended_at),
                "outcome": meeting.outcome,
                "score": meeting.score,
                "rival_score": meeting.rival_score,
            }
            for meeting in met[:A_PAGE]
        ],
        "next": _next([Cursor(meeting.ended_at, meeting.table_id) for meeting in met]),
    }


def own_figures(session: Session, player: str) -> list[Json]:
    return [
        {"game": game, "practice": bool(practice), "played": played, "won": won, "best_ms": best_ms}
        for game, practice, played, won, best_ms in results.figures(session, player)
    ]


def erase(tx: Transaction, players: Collection[str]) -> None:
    for player in players:
        results.erase(tx.session, player)


def faults(database: Database) -> Iterator[str]:
    with database.read() as session:
        wrong = sorted(results.wrong_totals(session))
    return (f"Player {player}: their figures are not the sums of their games." for player in wrong)


def rebuild(tables: Tables) -> None:
    with tables.database.read() as session:
        table_ids = list(event_log.all_ids(session))
    for table_id in table_ids:
        with suppress(repository.Unreadable, Refusal), tables.write(clock.now()) as tx:
            if (stored := tx.locked(table_id)).table.status == "finished" and not imports.is_imported(
                tx.session, table_id
            ):
                _count(tx.session, stored)
    with tables.database.write() as session:
        results.sum_afresh(session)


def _count(session: Session, stored: Stored) -> None:
    table, placed, winners = stored.table, places(stored.table), won_by(stored.table)
    assert placed and table.result and table.closed_at  # noqa: PT018
    # In the order of their ids, so that two games of the same people lock their totals in one order.
    seated = sorted(
        (seat.player, number)
        for number, seat in enumerate(table.seats)
        if seat.player and people.keep(session, seat.player)
    )
    best_ms = table.rules.best_times(event_log.read(session, stored.id)) if table.rules.has.race else {}
    for player, seat in seated:
        won = None if winners is None else int(seat in winners)
        results.add_result(
            session, Result(player, stored.id, table.game, int(table.is_practice), won, best_ms.get(seat))
        )
    scores = table.result["scores"]
    for (player, seat), (rival, theirs) in permutations(seated, 2):
        outcome = _outcome(placed[seat], placed[theirs])
        meeting = Meeting(
            player, rival, stored.id, table.game, table.closed_at, outcome, scores[seat], scores[theirs]
        )
        results.add_meeting(session, meeting)


def _outcome(place: int, rivals_place: int) -> Outcome:
    return "level" if place == rivals_place else "ahead" if place < rivals_place else "behind"


def _rival(session: Session, player: str, rival: people.Player, blocked: Collection[str]) -> Json:
    games = [
        {"game": game, "played": played, "ahead": ahead, "behind": behind}
        for game, played, ahead, behind in results.record_against(session, player, rival.id)
    ]
    totals = {count: sum(game[count] for game in games) for count in ("played", "ahead", "behind")}
    return {**profile(rival), **totals, "games": games, "blocked": rival.id in blocked}


def _cursor(text: str | None) -> Cursor:
    if text is None:
        return Cursor()
    if not (parts := re.fullmatch(CURSOR_PATTERN, text)):
        raise invalid("cursor", "Must be the `next` of an earlier answer.")
    return Cursor(int(parts[1]), parts[2])


def _next(found: list[Cursor]) -> str | None:
    return "{}.{}".format(*found[A_PAGE - 1]) if len(found) > A_PAGE else None
