"""A game in which moves are taken back, and which ends with a resignation."""

from dataclasses import dataclass

from tests.faults.traffic.games import Game
from tests.faults.traffic.players import PATIENCE_SECONDS
from tests.support import expect

MOVES = 12


@dataclass
class Regretted(Game):
    taken_back: int = 0
    name = "second_thoughts"

    def audit(self, spectator, folder):
        super().audit(spectator, folder)
        types = [event["type"] for event in spectator.events(self.table)]
        assert types.count("takeback_asked") == types.count("moves_taken_back") == self.taken_back
        assert types.count("seat_resigned") == 1


def play(traffic, people, rng):
    host, guest = people
    game = Regretted(host.start(host.host("kraby", guests=[guest], takebacks=True)))
    traffic.episodes.append(game)
    path = f"/tables/{game.table['id']}"
    for _ in range(MOVES):
        game.step(people, rng)
        if game.table["you_may_take_back"] and rng.random() < 0.5:
            seat, _ = game.acknowledged[-1]
            expect(people[seat].post(f"{path}/takeback"))
            game.table = expect(people[1 - seat].post(f"{path}/takeback/accept"))
            game.taken_back += 1
    expect(rng.choice(people).post(f"{path}/resign"))
    game.table = host.wait_for(game.table, lambda table: table["status"] == "finished", PATIENCE_SECONDS)
