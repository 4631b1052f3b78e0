"""Every kind of write. Each takes a scene, and returns a function that makes the write."""

from tableside.core.clock import DAY
from tableside.core.moments import timestamp
from tests.races.scene import SUBSCRIBER
from tests.support import expect


def _move(s):
    move = expect(s.bo.get(s.playing))["legal_moves"][0]
    return s.request(s.bo, "POST", f"{s.playing}/moves", {"move": move})


def _deadlines(s):
    s.set("playing", "duel")
    return lambda: s.local.advance(60_000)


def _deletion(name):
    def prepare(s):
        s.set("lobby", "playing", "duel")
        return s.request(getattr(s, name), "DELETE", "/me")

    return prepare


WRITES = {
    "create": lambda s: s.request(s.bo, "POST", "/tables", {"game": "kraby"}),
    "join": lambda s: s.request(s.di, "POST", f"{s.lobby}/seats", {}),
    "start": lambda s: s.request(s.ala, "POST", f"{s.lobby}/start", {}),
    "close": lambda s: s.request(s.ala, "POST", f"{s.lobby}/close", {}),
    "move": _move,
    "deadlines": _deadlines,
    "leave": lambda s: s.request(s.bo, "DELETE", f"{s.playing}/seats/1"),
    "offer a handover": lambda s: s.set("handover_code").request(
        s.ala, "POST", f"{s.playing}/seats/1/handover", {}
    ),
    "accept a handover": lambda s: s.request(s.di, "POST", "/handovers", {"code": s.handover_code}),
    "rematch": lambda s: s.request(s.ala, "POST", f"{s.finished}/rematch", {}),
    "Ala resigns": lambda s: s.request(s.ala, "POST", f"{s.duel}/resign", {}),
    "Bo resigns": lambda s: s.request(s.bo, "POST", f"{s.duel}/resign", {}),
    "agree to a takeback": lambda s: s.request(s.cy, "POST", f"{s.takeback}/accept", {}),
    "refuse a takeback": lambda s: s.request(s.bo, "DELETE", s.takeback),
    "rename": lambda s: s.request(s.bo, "PATCH", "/me", {"name": "Bob"}),
    "add a webhook": lambda s: s.request(s.bo, "POST", "/me/webhooks", {"url": SUBSCRIBER}),
    "make a transfer": lambda s: s.set("transfer_code").request(s.bo, "POST", "/me/transfers", {}),
    "use a transfer": lambda s: s.request(None, "POST", "/transfers", {"code": s.transfer_code}),
    "sign others out": lambda s: s.request(s.bo, "DELETE", "/me/other-devices"),
    "a guest sits down": lambda s: s.request(s.kit, "POST", f"{s.lobby}/seats", {}),
    "say something": lambda s: s.request(s.bo, "POST", f"{s.talk}/messages", {"text": "Again?"}),
    "read messages": lambda s: s.request(s.bo, "GET", f"{s.talk}/messages"),
    "invite": lambda s: s.request(s.ala, "POST", f"{s.challenge}/invitations", {"player": s.bo.id}),
    "accept an invitation": lambda s: s.request(s.bo, "POST", f"{s.challenge}/seats", {}),
    "block": lambda s: s.set("challenge").request(s.bo, "POST", "/me/blocks", {"player": s.ala.id}),
    "take a holiday": lambda s: s.set("duel").request(
        s.bo, "PATCH", "/me", {"away_until": timestamp(s.local.now + DAY)}
    ),
    "nudge": lambda s: s.request(s.bo, "POST", f"{s.duel}/nudge", {}),
    "queue a move": lambda s: s.request(
        s.bo, "POST", f"{s.duel}/queued-move", {"move": {"type": "play", "card": "victory"}}
    ),
    "delete Ala": _deletion("ala"),
    "delete Bo": _deletion("bo"),
    "delete Di": _deletion("di"),
}
