"""A room, and its people, for a test to direct."""

from tableside.operating import upkeep
from tests.support import expect
from tests.support.games import move_once_each
from tests.support.player import QUICK_BOTS

NAMES = ("Ala", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kai", "Lu")


class Club:
    """The first of the people makes the room, and the rest join."""

    def __init__(self, people):
        self.host, self.people = people[0], {}
        self.id = expect(self.host.post("/rooms", {"name": "Thursdays"}), 201)["id"]
        self.path = f"/rooms/{self.id}"
        self.people[self.host.id] = self.host
        for person in people[1:]:
            self.join(person)

    def join(self, person):
        self.people[person.id] = person
        return expect(person.post(f"{self.path}/members", {}), 201)

    def look(self):
        return expect(self.host.get(self.path))

    @property
    def round(self):
        return self.look()["series"]["round"]

    @property
    def points(self):
        return {row["name"]: row["points"] for row in self.look()["series"]["standings"]}

    def member(self, person):
        return f"{self.path}/members/{person.id}"

    def deal(self, game="kraby", **options):
        room = expect(
            self.host.post(f"{self.path}/rounds", {"game": game, "options": QUICK_BOTS | options}), 201
        )
        return room["series"]["round"]["tables"]

    def deal_by(self, game="kraby", **terms):
        room = expect(self.host.post(f"{self.path}/rounds", {"game": game, **terms}), 201)
        return room["series"]["round"]["tables"]

    def enter(self, scores, **details):
        listed = [{"member": person.id, "score": score} for person, score in scores.items()]
        return self.host.post(f"{self.path}/results", {"game": "Scrabble", "scores": listed, **details})

    def seat(self, person, by=None, **where):
        return (by or self.host).post(f"{self.path}/seats", {"member": person.id, **where})

    @property
    def seated(self):
        """The names at each table of the round."""
        names = {member["id"]: member["name"] for member in self.look()["members"]}
        return [sorted(names[each] for each in table["players"]) for table in self.round["tables"]]

    def start(self):
        return expect(self.host.post(f"{self.path}/start", {}))["series"]["round"]["tables"]

    def open_series(self, **body):
        return expect(self.host.post(f"{self.path}/series", body), 201)["series"]

    def losers(self, table, key=lambda person: person.name):
        """Worst first, and without the winner, who comes first by `key`."""
        seated = [self.people[member] for member in table["players"] if member in self.people]
        return sorted(seated, key=key)[:0:-1]

    def finish(self, table, **order):
        """Everybody moves first where they can, as only those who have are rated."""
        if self.host.look(table)["game"] != "horses" and set(table["players"]) <= self.people.keys():
            move_once_each([self.people[member] for member in table["players"]], table)
        for person in self.losers(table, **order):
            resign(person, table)

    def play(self, game="kraby", **options):
        """One round, in which the earlier name wins."""
        self.deal(game, **options)
        for table in (tables := self.start()):
            self.finish(table)
        return tables


def resign(person, table):
    return expect(person.post(f"/tables/{table['id']}/resign", {}))


def patch(person, path, **changes):
    return person.request("PATCH", path, changes)


def faults(local):
    return list(upkeep.faults(local.database))


def hand_over(host, person, table):
    """Returns the code."""
    seat = table["players"].index(person.id)
    return expect(host.post(f"/tables/{table['id']}/seats/{seat}/handover"), 201)["code"]
