"""Two people who talk in a lobby."""

from dataclasses import dataclass, field

from tests.faults.traffic.players import pause
from tests.support import expect

MESSAGES = 30


@dataclass
class Talk:
    path: str
    token: str
    acknowledged: list = field(default_factory=list)
    name = "talk"
    tables = 1

    def audit(self, spectator, folder):
        page = expect(spectator.get(self.path, headers={"Authorization": f"Bearer {self.token}"}))
        assert [message["text"] for message in page["messages"]] == self.acknowledged


def play(traffic, people, rng):
    host, guest = people
    talk = Talk(f"/tables/{host.host('kraby', guests=[guest])['id']}/messages", host.token)
    traffic.episodes.append(talk)
    for number in range(MESSAGES):
        pause(rng)
        expect(rng.choice(people).post(talk.path, {"text": f"Message {number}"}), 201)
        talk.acknowledged.append(f"Message {number}")
