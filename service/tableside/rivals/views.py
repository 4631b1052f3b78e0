"""A player's record against each person whom they have played, and their own figures."""

from collections.abc import Collection
from contextlib import suppress

from tableside.core import Json, Refusal
from tableside.core.moments import timestamp
from tableside.identity.rows import people
from tableside.identity.tokens import profile
from tableside.players.rows import blocks
from tableside.rivals.rows import results
from tableside.rivals.rows.results import Cursor, Meeting
from tableside.store import Session
from tableside.tables import repository

A_PAGE = 25
LONGEST_RUN = 99
CURSOR_PATTERN = r"[0-9]{1,15}\.[a-z0-9]{1,64}"


def have_played(session: Session, player: str, other: str) -> bool:
    return bool(results.record_against(session, player, other))


def list_rivals(session: Session, player: str, cursor: str | None) -> Json:
    """Those who were played last come first."""
    found = results.rivals(session, player, _cursor(cursor), A_PAGE + 1)
    named = people.find(session, [rival.id for rival in found[:A_PAGE]])
    blocked = blocks.made_by(session, player)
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
        **_rival(session, player, rival, blocks.made_by(session, player)),
        "run": {"outcome": run[0], "length": len(run)},
        "tables": [_meeting(session, meeting) for meeting in met[:A_PAGE]],
        "next": _next([Cursor(meeting.ended_at, meeting.table_id) for meeting in met]),
    }


def own_figures(session: Session, player: str) -> list[Json]:
    return [
        {"game": game, "practice": bool(practice), "played": played, "won": won, "best_ms": best_ms}
        for game, practice, played, won, best_ms in results.figures(session, player)
    ]


def _rival(session: Session, player: str, rival: people.Player, blocked: Collection[str]) -> Json:
    games = [
        {"game": game, "played": played, "ahead": ahead, "behind": behind}
        for game, played, ahead, behind in results.record_against(session, player, rival.id)
    ]
    totals = {count: sum(game[count] for game in games) for count in ("played", "ahead", "behind")}
    return {
        **profile(rival),
        **totals,
        "games": games,
        "blocked": rival.id in blocked,
        "program_games": rival.declared["games"] if rival.declared else None,
    }


def _meeting(session: Session, meeting: Meeting) -> Json:
    resigned = set()
    # A record outlasts its tables.
    with suppress(Refusal, repository.Unreadable):
        table = repository.load(session, meeting.table_id).table
        resigned = {seat.player for seat in table.seats if seat.resigned_at is not None}
    return {
        "id": meeting.table_id,
        "game": meeting.game,
        "ended_at": timestamp(meeting.ended_at),
        "outcome": meeting.outcome,
        "score": meeting.score,
        "rival_score": meeting.rival_score,
        "resigned": meeting.player_id in resigned,
        "rival_resigned": meeting.rival_id in resigned,
    }


def _cursor(text: str | None) -> Cursor:
    if text is None:
        return Cursor()
    at, id_ = text.split(".")
    return Cursor(int(at), id_)


def _next(found: list[Cursor]) -> str | None:
    return "{}.{}".format(*found[A_PAGE - 1]) if len(found) > A_PAGE else None
