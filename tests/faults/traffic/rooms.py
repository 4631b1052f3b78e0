"""A short league in a room, whose rounds a worker deals and starts, and an evening beside it."""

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
        evening, series = expect(spectator.get(f"{self.path}/series"))["series"]
        ratings = expect(spectator.get(f"{self.path}/ratings"))["ratings"]
        assert (series["round"]["number"], len(series["standings"]), len(ratings)) == (len(GAMES), 2, 4)
        for row in series["standings"]:
            assert (row["played"], row["points"]) == (len(GAMES), 10 * self.winners.count(row["player"]))
        assert all(rating["played"] == GAMES.count(rating["game"]) for rating in ratings)
        assert [(row["points"], row["played"]) for row in evening["standings"]] == [(10, 1), (0, 1)]
        [season] = expect(spectator.get(f"{self.path}/seasons"))["seasons"]
        assert sum(row["points"] for row in season["standings"]) == 10 * (len(GAMES) + 1)


def hold_an_evening(path, by_id):
    """It leaves one result, entered and corrected."""
    (host_id, host), (guest_id, _) = by_id.items()
    expect(host.post(f"{path}/rounds", {"game": "kraby", "only_here": True}), 201)
    expect(host.post(f"{path}/seats", {"member": guest_id}))
    body = {"game": "Chess", "scores": [{"member": host_id, "score": 1}, {"member": guest_id, "score": 0}]}
    first, second = (expect(host.post(f"{path}/results", body), 201)["id"] for _ in range(2))
    expect(host.post(f"{path}/results", {**body, "lowest_wins": True, "replaces": first}), 201)
    # A repeat of a DELETE that got through finds nothing.
    assert host.delete(f"{path}/results/{second}").status_code in (204, 404)
    expect(host.post(f"{path}/end", {}))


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
    expect(host.post(f"{league.path}/seasons", {"name": "Autumn"}), 201)
    expect(host.post(f"{league.path}/series", {"games": GAMES, "options": {"pace": "async"}}), 201)
    hold_an_evening(league.path, by_id)

    def series_once(condition):
        def look():
            series = expect(host.get(league.path))["league"]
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
