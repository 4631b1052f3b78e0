"""People and tables, set so that every kind of write has something to contend for."""

from functools import cached_property

from tests.support import expect

SUBSCRIBER = "http://127.0.0.1:9/never-called"


class Scene:
    """Each part is made when a write first asks for it. Ala hosts, and Kit is her guest."""

    def __init__(self, local, turn_seconds):
        self.local, self.turn_seconds = local, turn_seconds
        self.ala, self.bo = local.players("Ala", "Bo")

    def set(self, *parts):
        for part in parts:
            getattr(self, part)
        return self

    def clear(self):
        """Closes its tables, whose deadlines would otherwise run in later scenes."""
        for player in (self.ala, self.bo, self.cy, self.di):
            player.delete("/me")

    def request(self, player, method, path, body=None):
        """A request that is ready to be sent, on a connection of its own."""
        sender = self.local.player(token=player and player.token)
        return lambda: sender.request(method, path, body, key=f"{id(sender)}")

    @cached_property
    def cy(self):
        return self.local.player("Cy")

    @cached_property
    def di(self):
        return self.local.player("Di")

    @cached_property
    def kit(self):
        return self.local.player(token=expect(self.ala.post("/me/guests", {"name": "Kit"}), 201)["token"])

    @cached_property
    def lobby(self):
        return f"/tables/{self.ala.host('kraby', guests=[self.bo])['id']}"

    @cached_property
    def playing(self):
        """Ala has played a card, and Bo is to move."""
        table = self.ala.host(
            "victory", guests=[self.bo, self.cy, self.kit], takebacks=True, turn_seconds=self.turn_seconds
        )
        expect(self.ala.move(table, self.ala.start(table)["legal_moves"][0]))
        return f"/tables/{table['id']}"

    @cached_property
    def duel(self):
        """One resignation ends it."""
        table = self.ala.start(
            self.ala.host("victory", guests=[self.bo], pace="async", turn_seconds=self.turn_seconds)
        )
        return f"/tables/{table['id']}"

    @cached_property
    def finished(self):
        table = self.ala.start(self.ala.host("horses", guests=[self.bo]))
        expect(self.bo.post(f"/tables/{table['id']}/resign"))
        return f"/tables/{table['id']}"

    @cached_property
    def talk(self):
        for player in (self.ala, self.bo, self.ala):
            expect(player.post(f"{self.finished}/messages", {"text": "Good game"}), 201)
        return self.finished

    @cached_property
    def challenge(self):
        """It starts when Bo sits down."""
        path = f"/tables/{self.set('finished').ala.host('kraby', start_when_answered=True)['id']}"
        expect(self.ala.post(f"{path}/invitations", {"player": self.bo.id}), 201)
        return path

    @cached_property
    def handover_code(self):
        return expect(self.ala.post(f"{self.playing}/seats/1/handover"), 201)["code"]

    @cached_property
    def transfer_code(self):
        return expect(self.bo.post("/me/transfers"), 201)["code"]

    @cached_property
    def takeback(self):
        """It waits for Cy alone."""
        path = f"{self.playing}/takeback"
        expect(self.ala.post(path))
        for player in (self.bo, self.kit):
            expect(player.post(f"{path}/accept"))
        return path
