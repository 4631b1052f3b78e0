"""Real tables, played over the API up to the position that a test is about."""

from playwright.sync_api import expect

from tests import support
from tests.pwa.games.stage import NAMES
from tests.pwa.toasts import record_toasts


class Position:
    """A started table. Where a method is given no seat, it means the seat to act."""

    def __init__(self, server, game, count=2, names=NAMES, **options):
        self.players = [support.Player(server.url, name) for name in names[:count]]
        host, *guests = self.players
        self.table = host.start(host.host(game, guests=guests, **options))

    @property
    def actor(self):
        return next(iter(self.players[0].look(self.table)["to_act"]), 0)

    def player(self, seat=None):
        return self.players[self.actor if seat is None else seat]

    def view(self, seat=None):
        return self.player(seat).look(self.table)

    def state(self, seat=None):
        return self.view(seat)["state"]

    def play(self, move, seat=None):
        return support.expect(self.player(seat).move(self.table, move))

    def open(self, devices, seat=None, **options):
        page = devices.open(f"/table/{self.table['id']}", player=self.player(seat), **options)
        expect(page.locator(".playmat [data-seat]").first).to_be_attached()
        return record_toasts(page)


def is_move(message):
    return message.url.endswith("/moves")


def send(page, action):
    """Does something that must make a move, and gives that move once the server has accepted it."""
    with page.expect_response(is_move) as answer:
        action()
    assert answer.value.ok, answer.value.text()
    return answer.value.request.post_data_json["move"]


def sent_moves(page):
    """A list that grows with every move that the page sends from now on."""
    moves = []
    page.on("request", lambda request: is_move(request) and moves.append(request.post_data_json["move"]))
    return moves


def button(page, name):
    return page.locator(".playmat").get_by_role("button", name=name, exact=True)


def wait_until_ready(page):
    expect(page.locator(".playmat:not([data-busy])")).to_be_visible()
    expect(page.locator("[data-settling]")).to_have_count(0)


def stop_timers(page):
    """Timers that the page sets from now on wait until its clock is run or resumed."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
