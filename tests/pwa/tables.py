"""Tables set up over the API, by id, for tests that begin further on than the first page."""

import random

from tests.support import Player, expect


class Api:
    def __init__(self, server):
        self.url = server.url
        self.spectator = Player(self.url)
        self.choices = random.Random(0)

    def player(self, name):
        return Player(self.url, name)

    def get(self, path):
        return expect(self.spectator.get(path))

    def lobby(self, game, players, bots=0, **options):
        """The id of a new table, hosted by the first player."""
        return players[0].host(game, guests=players[1:], bots=["easy"] * bots, **options)["id"]

    def start(self, host, table_id):
        host.start({"id": table_id})

    def started(self, game, players, **options):
        table_id = self.lobby(game, players, **options)
        self.start(players[0], table_id)
        return table_id

    def table(self, table_id):
        return self.get(f"/tables/{table_id}")

    def events(self, table_id, kind):
        return [event for event in self.spectator.events({"id": table_id}) if event["type"] == kind]

    def move(self, player, table_id):
        """Makes any legal move but a push, which would only draw a game out."""
        table = player.look({"id": table_id})
        moves = [move for move in table["legal_moves"] if move["type"] != "push"]
        return expect(player.move(table, self.choices.choice(moves)))

    def finish(self, table_id, players):
        table = self.table(table_id)
        while table["to_act"]:
            table = self.move(players[table["to_act"][0]], table_id)
        return self.spectator.wait_for(table, lambda table: table["status"] == "finished")
