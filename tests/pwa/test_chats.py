"""Naming a chat in the app, on plain HTTP, with a real worker to post to it."""

from playwright.sync_api import expect

from tests.notices.receiver import Receiver
from tests.notices.turns import begin, take_turn
from tests.pwa.devices import SMALL_PHONE
from tests.pwa.steps import press, sheet
from tests.rooms.club import Club
from tests.support import Player
from tests.support.processes import Server, wait_until


def test_a_player_and_a_host_paste_an_address_and_are_told(devices, check, tmp_path):
    allowed = {"TABLESIDE_ALLOW_PRIVATE_WEBHOOKS": "on"}
    with Receiver() as chat, Server(tmp_path / "data", allowed) as server:
        ala, bo = Player(server.url, "Ala"), Player(server.url, "Bo")
        phone = devices.open("/settings", player=ala, port=server.port, locale="pl", size=SMALL_PHONE)
        phone.get_by_label("Adres czatu").fill(f" {chat.url}/mine ")
        press(phone, "Dodaj i wyślij próbę")
        wait_until(lambda: chat.received)
        assert chat.received[0].body.decode().startswith("To wiadomość próbna")
        table = take_turn(bo, begin(bo, ala))
        wait_until(lambda: chat.received[1:])
        assert chat.received[1].headers["Click"] == f"{server.url}/table/{table['id']}"

        chat.status = 404
        press(phone, "Wyślij próbę")
        expect(phone.locator(".chats")).to_contain_text("Wyłączone")
        check("chat-settings", phone)

        chat.status, club = 204, Club([bo, ala])
        host = devices.open(f"/room/{club.id}", player=bo, port=server.port, settings={"textSize": 32})
        press(host, "Room menu")
        press(host, "Post to a group chat")
        sheet(host).get_by_label("The chat’s address").fill(f"{chat.url}/ours")
        sheet(host).get_by_label("Service").select_option("Discord")
        press(host, "Add and send a test")
        wait_until(lambda: b"allowed_mentions" in chat.received[-1].body)
        expect(sheet(host).locator(".chats")).to_contain_text("Discord")
        check("chat-room", host)
        press(host, "Stop posting to Discord")
        expect(sheet(host).locator(".chats")).to_have_count(0)
        devices.close()
