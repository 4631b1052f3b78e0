import pytest

from tests.support import expect


@pytest.fixture
def people(local):
    return local.players("Ala", "Bo", "Cy")


@pytest.fixture
def finish(local):
    """Plays a game that the losers resign, in their order."""

    def play(winner, *losers, game="kraby"):
        local.advance(1000)
        table = winner.start(winner.host(game, guests=losers))
        for loser in losers:
            table = expect(loser.post(f"/tables/{table['id']}/resign"))
        return table

    return play
