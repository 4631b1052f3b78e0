"""A short league in a room, whose rounds a worker deals and starts."""

import uuid
from dataclasses import dataclass, field

from tests.faults.traffic.games import Game
from tests.faults.traffic.players import PATIENCE_SECONDS, StubbornPlayer
from tests.support import expect, wait_until

GAMES = ["kraby", "victory", "kraby"]
MOVES = 4


@dataclass
class League:
    path: str
    games: list = field(default_factory=list)
    winners: list = field(default_factory=list)
    name = "league"

    @property
    def acknowledged(self):
        return [move for game in self.games for move in game.acknowledged]

    @property
    def tables(self):
        return len(self.games)

    def audit(self, spectator, folder):
        for game in self.games:
            game.audit(spectator, folder)
        [series] = expect(spectator.get(f"{self.path}/series"))["series"]
        ratings = expect(spectator.get(f"{self.path}/ratings"))["ratings"]
        assert (series["round"]["number"], len(series["standings"]), len(ratings)) == (len(GAMES), 2, 4)
        for row in series["standings"]:
            assert (row["played"], row["points"]) == (len(GAMES), 10 * self.winners.count(row["player"]))
        assert all(rating["played"] == GAMES.count(rating["game"]) for rating in ratings)


def play(traffic, people, rng):
    # They are new each time, as a player may be in only so many rooms.
    signed_up = [
        expect(person.post("/players", {"name": "Ala", "secret": uuid.uuid4().hex}), 201) for person in people
    ]
    by_id = {each["id"]: StubbornPlayer(traffic, each["token"]) for each in signed_up}
    host, guest = by_id.values()
    league = League(f"/rooms/{expect(host.post('/rooms', {}), 201)['id']}")
    traffic.episodes.append(league)
    expect(guest.post(f"{league.path}/members", {}), 201)
    expect(host.post(f"{league.path}/series", {"games": GAMES, "options": {"pace": "async"}}), 201)

    def series_once(condition):
        def look():
            series = expect(host.get(league.path))["series"]
            return condition(series) and series

        return wait_until(look, "the league to move on", PATIENCE_SECONDS)

    for _ in GAMES:
        [table] = series_once(lambda series: series["round"]["status"] == "playing")["round"]["tables"]
        league.games.append(game := Game(host.look(table)))
        for _ in range(MOVES):
            game.step([by_id[member] for member in table["players"]], rng)
        winner, loser = rng.sample(table["players"], 2)
        expect(by_id[loser].post(f"/tables/{table['id']}/resign"))
        league.winners.append(winner)
    series_once(lambda series: series["status"] == "finished")
