"""The laws of the log, for every game and player count, through the real store."""

from dataclasses import replace
from random import Random

import pytest

from tableside.games.registry import GAMES
from tableside.store.transaction import transaction
from tableside.tables import lobby, repository
from tableside.tables.model.fold import fold
from tableside.tables.rows import event_log
from tableside.tables.transactions import creating_table, editing_table

SEATINGS = [
    (game.id, players, pace)
    for game in (game.rules for game in GAMES.values())
    for players in range(game.min_players, game.max_players + 1)
    for pace in (("live", "async") if game.has.race else ("live",))
]


@pytest.mark.parametrize(("game", "players", "pace"), SEATINGS)
def test_events_survive_storage_and_folding_them_gives_the_snapshot(local, game, players, pace):
    rng, now = Random(players), local.now
    options = {"pace": pace, "turn_seconds": None}
    with transaction(local.database, now) as tx:
        session = tx.session
        with creating_table(tx, game, options, "host", "nonce", owner="host") as (stored, referee):
            for number in range(players):
                lobby.take_seat(referee, player=f"player {number}")
            referee.start(None, None)
        made = list(referee.events)

        while referee.table.status != "finished":
            now += 900
            with editing_table(replace(tx, now=now), stored.id) as (_, referee):
                table = referee.table
                if table.status == "scoring":
                    referee.score()
                elif not referee.run_timer():
                    seat = rng.choice(table.to_act)
                    referee.move(seat, rng.choice(table.rules.legal_moves(table.state, seat)), "player")
            made += referee.events
            assert repository.read_snapshot(event_log.find(session, stored.id).row) == referee.table

        assert event_log.read(session, stored.id) == made
        assert fold(made) == referee.table
