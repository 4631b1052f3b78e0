"""A player on the other side of real HTTP."""

import time

import requests

QUICK_BOTS = {"bot_delay_ms": 0, "bot_think_ms": 10}


def expect(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, status, code):
    problem = expect(response, status)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert (problem["code"], problem["status"]) == (code, status)
    assert problem["detail"]
    return problem


class Player:
    """With neither a name nor a token, a spectator."""

    def __init__(self, url, name=None, token=None, http=None):
        self.url = url
        self.http = http or requests.Session()
        self.http.trust_env = False
        self.id, self.name, self.token = None, name, token
        if name is not None and token is None:
            signed_up = expect(self.post("/players", {"name": name}), 201)
            self.id, self.token = signed_up["id"], signed_up["token"]

    def request(self, method, path, body=None, key=None, headers=None, **options):
        headers = {
            **({"Authorization": f"Bearer {self.token}"} if self.token else {}),
            **({"Idempotency-Key": key} if key else {}),
            **(headers or {}),
        }
        return self.http.request(
            method, f"{self.url}/api/v1{path}", json=body, headers=headers, timeout=60, **options
        )

    def get(self, path, headers=None, **params):
        return self.request("GET", path, headers=headers, params=params)

    def post(self, path, body=None, key=None):
        return self.request("POST", path, body, key)

    def delete(self, path):
        return self.request("DELETE", path)

    def on_another_connection(self, url=None):
        return Player(url or self.url, self.name, self.token)

    def host(self, game, *, guests=(), bots=(), sit=True, **options):
        """Makes a table, seats the guests and then the bots, and returns it in its lobby."""
        table = expect(self.post("/tables", {"game": game, "sit": sit, "options": QUICK_BOTS | options}), 201)
        for guest in guests:
            expect(guest.post(f"/tables/{table['id']}/seats", {}), 201)
        for level in bots:
            expect(self.post(f"/tables/{table['id']}/seats", {"bot": level}), 201)
        return self.look(table)

    def start(self, table, first_seat=0, **body):
        return expect(self.post(f"/tables/{table['id']}/start", {"first_seat": first_seat, **body}))

    def look(self, table, **params):
        return expect(self.get(f"/tables/{table['id']}", **params))

    def move(self, table, move, key=None, **body):
        return self.post(f"/tables/{table['id']}/moves", {"move": move, **body}, key)

    def hand_over(self, seat_path, to):
        expect(to.post("/handovers", {"code": expect(self.post(f"{seat_path}/handover"), 201)["code"]}))

    def events(self, table, after=0):
        page = expect(self.get(f"/tables/{table['id']}/events", after=after))
        return page["events"] + (self.events(table, page["events"][-1]["version"]) if page["more"] else [])

    def wait_for(self, table, condition, seconds=60):
        """Long-polls until the table meets the condition, and returns it."""
        give_up_at = time.monotonic() + seconds
        table = self.look(table)
        while not condition(table):
            assert time.monotonic() < give_up_at, f"Waited in vain at {table}"
            response = self.get(f"/tables/{table['id']}", after=table["version"], wait=2)
            table = table if response.status_code == 204 else expect(response)
        return table
