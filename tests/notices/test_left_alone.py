"""Every way in which one player reaches another, tried by somebody who is blocked."""

import ast
from pathlib import Path

import pytest

import tableside
from tableside.app import FEATURES
from tableside.web.operation import ROUTES
from tests.notices.receiver import Browser, Hook
from tests.notices.turns import begin, take_turn
from tests.rooms.club import Club
from tests.support import expect, refused


def path(table, rest=""):
    return f"/tables/{table['id']}{rest}"


def block(player, other):
    expect(player.post("/me/blocks", {"player": other.id}), 204)


def names(table):
    return [seat["name"] for seat in table["seats"]]


def items(player, feed, kind):
    return [item for item in expect(player.get(feed))["items"] if item["type"] == kind]


def finished(host, *others):
    table = host.start(host.host("kraby", guests=others))
    for other in others:
        expect(other.post(path(table, "/resign")))
    return table


class Scene:
    """Ala and Bo are rivals. At `game` Bo has just moved, and it is Ala's turn."""

    def __init__(self, local, receiver, *, blocked):
        self.local = local
        self.ala, self.bo, self.cy = ala, bo, cy = local.players("Ala", "Bo", "Cy")
        self.ended = finished(ala, bo, cy)
        self.game = take_turn(bo, begin(bo, ala, "victory", takebacks=True))
        self.live = ala.start(ala.host("kraby", guests=[cy]))
        self.her_lobby, self.cys_lobby = ala.host("kraby"), cy.host("kraby", guests=[ala])
        self.her_room, self.his_room = Club([ala]), Club([bo, ala])
        expect(bo.delete(self.his_room.member(ala)))
        self.code = expect(ala.post(path(self.live, "/seats/1/handover")), 201)["code"]
        local.advance()
        self.browser = Browser(receiver).subscribe(ala)
        self.hook = Hook(receiver, ala, types=["invitation.received", "table.changed"])
        if blocked:
            block(ala, bo)

    def what_ala_notices(self):
        self.local.advance()
        feeds = ["/me/feed", *(path(table, "/feed") for table in (self.ended, self.game))]
        seen = [item for feed in feeds for item in expect(self.ala.get(feed))["items"]]
        return (
            self.browser.titles,
            self.hook.types,
            [noticeable(item) for item in seen if item["type"] != "presence"],
        )


def noticeable(item):
    """Who hosts a table that has ended shows nowhere, and it changes if the others make a room of it."""
    if item["type"] == "table" and item["table"]["status"] == "finished":
        return {
            "type": "table",
            **{field: item["table"][field] for field in ("version", "rematch_id", "room_id")},
        }
    return item


WAYS = {
    "invite": [lambda s: s.bo.post(path(s.bo.host("kraby"), "/invitations"), {"player": s.ala.id})],
    "send_message": [
        lambda s: s.bo.post(path(s.game, "/messages"), {"text": "Hello?"}),
        lambda s: s.bo.post(path(s.game, "/messages"), {"reaction": "laugh"}),
    ],
    "nudge": [lambda s: s.bo.post(path(s.game, "/nudge"))],
    "ask_takeback": [lambda s: s.bo.post(path(s.game, "/takeback"))],
    "make_rematch": [lambda s: s.bo.post(path(s.ended, "/rematch"))],
    "take_seat": [
        lambda s: s.bo.post(path(s.her_lobby, "/seats")),
        lambda s: s.bo.post(path(s.cys_lobby, "/seats")),
    ],
    "accept_handover": [lambda s: s.bo.post("/handovers", {"code": s.code})],
    "create_room": [lambda s: s.bo.post("/rooms", {"table_id": s.ended["id"]})],
    "add_member": [
        lambda s: s.bo.post(f"{s.her_room.path}/members", {}),
        lambda s: s.bo.post(f"{s.his_room.path}/members", {"player": s.ala.id}),
    ],
}
"""By the name of the route. A new route belongs here, unless one of the reasons below is true of it."""

NO_WAYS = {
    "It concerns nobody but the caller and their phone": """
        create_player rename_me delete_me sign_out_other_devices create_transfer create_recovery_code
        redeem_transfer create_guest create_table import_record mute_table block_player unblock_player
        create_webhook delete_webhook create_push_subscription delete_push_subscription""",
    "It carries a browser's own storage to another address": "leave_parcel collect_parcel",
    "It is done by the server's owners, or asked of them by somebody who is no player yet": """
        ask_to_sign_in drop_sign_in_request approve_sign_in claim_server invite_to_server
        withdraw_server_invitations link_player appoint_owner rename_player ban_player close_place""",
    "It answers, or takes back, what somebody began": """
        accept_takeback refuse_takeback withdraw_invitation decline_invitation""",
    "A game in play goes on": """
        make_move resign vacate_seat change_seat return_to_seat offer_handover queue_move drop_queued_move""",
    "It is done in a lobby, which the two do not share": "plan_start start_game close_table",
    "It is done in a room that the blocker has chosen to be in": """
        change_room change_member remove_member open_round start_round open_series end_series
        seat_member enter_result delete_result begin_season
        create_room_webhook delete_room_webhook create_watch_key""",
}


def test_every_route_that_writes_is_a_way_or_has_a_reason_not_to_be():
    writing = [
        each.view.__name__ for group in FEATURES[ROUTES] for each in group.operations if each.method != "GET"
    ]
    assert sorted(writing) == sorted([*WAYS, *" ".join(NO_WAYS.values()).split()])


def test_only_the_one_question_asks_who_has_blocked_a_player():
    def uses(file, name):
        return any(getattr(node, "attr", None) == name for node in ast.walk(ast.parse(file.read_text())))

    sources = Path(tableside.__file__).parent.rglob("*.py")
    assert [file.name for file in sources if uses(file, "against_phone")] == ["reach.py"]


@pytest.mark.parametrize("route", WAYS)
def test_a_way_reaches_a_player_unless_they_have_blocked_it(local, receiver, route):
    for way in WAYS[route]:
        for blocked in (False, True):
            scene = Scene(local, receiver, blocked=blocked)
            before = scene.what_ala_notices()
            answer = way(scene)
            assert (scene.what_ala_notices() == before) == blocked
            assert answer.status_code < 500
            assert "block" not in answer.text.lower().replace("entry_blocked", "")


def test_a_block_takes_away_what_had_reached_the_blocker(local, receiver):
    scene = Scene(local, receiver, blocked=False)
    ala, bo, game = scene.ala, scene.bo, scene.game
    for route in ("invite", "send_message", "nudge", "ask_takeback", "take_seat"):
        assert WAYS[route][-1 if route == "take_seat" else 0](scene).ok
    block(ala, bo)
    pushes, _, seen = scene.what_ala_notices()
    assert pushes == []
    assert not {"invitation", "inbox", "message", "nudges"} & {item["type"] for item in seen}
    assert (ala.look(game)["takeback"], names(ala.look(scene.cys_lobby))) == (None, ["Cy", "Bo"])


def test_what_was_said_during_a_block_stays_unseen_and_uncounted(ala, bo):
    table = begin(ala, bo)
    talk = path(table, "/messages")
    expect(bo.post(talk, {"text": "Before"}), 201)
    block(ala, bo)
    expect(bo.post(talk, {"text": "During"}), 201)
    expect(ala.delete(f"/me/blocks/{bo.id}"), 204)
    expect(bo.post(talk, {"text": "After"}), 201)
    assert expect(ala.get("/me/tables"))["tables"][0]["unread"] == 1
    heard = [[each["text"] for each in expect(player.get(talk))["messages"]] for player in (ala, bo)]
    assert heard == [["Before", "After"], ["Before", "During", "After"]]


def test_a_block_of_a_guest_covers_their_phone(local, ala, bo):
    kit = expect(bo.post("/me/guests", {"name": "Kit"}), 201)
    expect(ala.post("/me/blocks", {"player": kit["id"]}), 204)
    lu = local.player(token=expect(bo.post("/me/guests", {"name": "Lu"}), 201)["token"])
    for player in (bo, lu):
        refused(player.post(path(ala.host("kraby"), "/seats")), 403, "no_seat")


def test_a_screen_that_blocks_somebody_in_its_lobby_keeps_the_lobby(local, ala, bo):
    table = ala.host("kraby", sit=False, guests=[bo, local.player("Cy")])
    block(ala, bo)
    assert names(ala.look(table)) == ["Cy"]


def test_the_game_goes_on_but_its_pushes_leave_out_a_blocked_name(local, ala, bo, receiver):
    table, browser = begin(bo, ala), Browser(receiver).subscribe(ala)
    block(ala, bo)
    take_turn(bo, table)
    local.advance()
    assert [(each["title"], "Bo" in each["body"]) for each in browser.notices] == [
        ("Kraby: your turn", False)
    ]


def test_a_blocked_players_nudge_holds_back_only_their_own_next(local, ala, bo):
    cy = local.player("Cy")
    table = ala.start(ala.host("kraby", guests=[bo, cy], pace="async"))
    block(ala, bo)
    expect(bo.post(path(table, "/nudge")), 204)
    refused(bo.post(path(table, "/nudge")), 429, "rate_limited")
    expect(cy.post(path(table, "/nudge")), 204)
    [item] = items(ala, "/me/feed", "nudges")
    assert [each["from"]["name"] for each in item["nudges"]] == ["Cy"]


@pytest.mark.parametrize("feed", ["player", "table"])
def test_a_nudge_is_on_the_feeds_until_its_player_has_moved(ala, bo, feed):
    table = begin(ala, bo)
    feed = "/me/feed" if feed == "player" else path(table, "/feed")
    expect(bo.post(path(table, "/nudge")), 204)
    [item], cursor = items(ala, feed, "nudges"), expect(ala.get(feed))["cursor"]
    assert [(each["table_id"], each["to"]["id"]) for each in item["nudges"]] == [(table["id"], ala.id)]
    assert items(bo, feed, "nudges") == []
    take_turn(ala, table)
    assert {"type": "nudges", "nudges": []} in expect(ala.get(feed, cursor=cursor))["items"]
    take_turn(bo, table)
    assert items(ala, feed, "nudges") == []


@pytest.mark.parametrize(
    ("host", "asker", "seated"),
    [(0, 0, ["Ala", "Cy"]), (0, 1, ["Bo", "Cy"]), (0, 2, ["Ala", "Cy"]), (2, 2, ["Bo", "Cy"])],
)
def test_a_rematch_never_seats_both_sides_of_a_block_and_is_still_made_once(local, host, asker, seated):
    ala, bo, cy = people = local.players("Ala", "Bo", "Cy")
    table = finished(people[host], *(each for each in people if each is not people[host]))
    block(ala, bo)
    rematch = expect(people[asker].post(path(table, "/rematch")), 201)
    assert sorted(names(rematch)) == seated
    assert [expect(each.post(path(table, "/rematch")))["id"] for each in (people[asker], cy)] == [
        rematch["id"]
    ] * 2
    assert ala.look(table)["rematch_id"] is None


def test_a_room_keeps_the_two_at_different_tables(local):
    _, bo, cy, *_ = people = local.players("Ala", "Bo", "Cy", "Di", "Ed")
    club = Club(people)
    block(bo, cy)
    for _ in range(4):
        assert not any({bo.id, cy.id} <= set(table["players"]) for table in club.play())


@pytest.mark.parametrize(("left_at_the_other", "together"), [(3, False), (1, True)])
def test_somebody_left_alone_joins_a_blocker_only_if_the_round_could_not_begin_otherwise(
    local, left_at_the_other, together
):
    club = Club(local.players("Ala", "Bo", "Cy", "Di", "Ed"))
    club.open_series(games=["kraby"])
    two, three = sorted(club.round["tables"], key=lambda table: len(table["players"]))
    alone, blocker = (club.people[table["players"][0]] for table in (two, three))
    block(blocker, alone)
    for table, staying in ((two, 1), (three, left_at_the_other)):
        for seat in reversed(range(staying, len(table["players"]))):
            expect(club.people[table["players"][seat]].delete(path(table, f"/seats/{seat}")))
    local.advance()
    assert any({alone.id, blocker.id} <= set(table["players"]) for table in club.start()) == together
    assert club.points.get(alone.name, 0) == (0 if together else 5)


def test_a_blocker_who_was_taken_out_of_a_rooms_lobby_can_sit_at_another_table(local):
    club = Club(local.players("Ala", "Bo", "Cy", "Di", "Ed", "Flo"))
    first, second = club.deal()
    blocker, blocked = (club.people[each] for each in first["players"][:2])
    block(blocker, blocked)
    expect(club.seat(blocker, by=blocker))
    assert [table["players"] for table in club.start()] == [
        first["players"][1:],
        [*second["players"], blocker.id],
    ]


def test_somebody_removed_from_a_room_neither_reads_nor_writes_at_its_tables(local):
    ala, bo, _ = people = local.players("Ala", "Bo", "Cy")
    club = Club(people)
    [table] = club.deal(pace="async")
    club.start()
    expect(ala.delete(club.member(bo)))
    expect(ala.post(path(table, "/messages"), {"text": "He has gone"}), 201)
    assert items(bo, "/me/feed", "inbox") == items(bo, path(table, "/feed"), "message") == []
    assert expect(bo.get(path(table, "/messages")))["messages"] == []
    refused(bo.post(path(table, "/messages"), {"reaction": "wave"}), 403, "not_member")
    refused(bo.post(path(table, "/nudge")), 403, "not_member")
