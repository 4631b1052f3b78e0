import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from unittest.mock import ANY

import pytest
import requests
from requests.adapters import HTTPAdapter

from tableside.client import ApiError, Client, Seat, Table, Unreachable, connection
from tests.clients.reference import document
from tests.notices.receiver import Receiver
from tests.support import expect
from tests.support.games import right_grab


class LosesAnswers(HTTPAdapter):
    """The server gets every request, but its next few answers never arrive."""

    def __init__(self, client, count):
        super().__init__()
        self._left = count
        client.session.mount(client.url, self)

    def send(self, request, **options):
        response = super().send(request, **options)
        self._left -= 1
        if self._left >= 0:
            raise requests.ConnectionError("Connection reset by peer")
        return response


@pytest.fixture
def robo(server):
    with Client(server.url) as client:
        client.sign_up("Robo")
        yield client


@pytest.fixture
def pauses(monkeypatch):
    """The client's pauses, which take no time."""
    asked = []
    monkeypatch.setattr(connection, "time", SimpleNamespace(sleep=asked.append))
    return asked


def against_a_bot(client, game="kraby", **options):
    table_id = client.create_table(game, **{"bot_delay_ms": 0, **options})["id"]
    client.add_bot(table_id, "easy")
    return client.start(table_id, first_seat=0)


@pytest.mark.slow
def test_a_spectator_follows_every_event_of_a_game(server, robo):
    table_id = against_a_bot(robo)["id"]
    with ThreadPoolExecutor() as pool, Client(server.url) as spectator:
        followed = pool.submit(list, spectator.events(table_id))
        for table in robo.turns(table_id):
            robo.move(table_id, table["legal_moves"][0], version=table["version"])
        events = followed.result(60)

    record = robo.record(table_id)
    assert [(e["version"], e["type"]) for e in events] == [
        (e["version"], e["type"]) for e in record["events"]
    ]
    assert [summary["status"] for summary in robo.my_tables()] == ["finished"]
    assert robo.rematch(table_id)["status"] == "lobby"


def test_a_turn_of_horses_waits_until_the_dice_are_shown(robo, ala):
    table = robo.join(robo.find_table(ala.host("horses", pace="async")["code"].lower())["id"])
    ala.start(table)
    turns = robo.turns(table["id"])
    robo.move(table["id"], next(turns)["legal_moves"][0])
    assert robo.move(table["id"], right_grab(next(turns)["state"]))["state"]["grabbed"] == [1]


def test_a_poll_that_brings_no_news_is_made_again(robo, monkeypatch):
    monkeypatch.setattr(connection, "POLL_SECONDS", 0.05)
    table = against_a_bot(robo, bot_delay_ms=500)
    robo.move(table["id"], table["legal_moves"][0] | {"end_turn": True})
    assert next(robo.turns(table["id"]))["state"]["last_slide"]["seat"] == 1


def test_turns_offers_a_turn_again_after_a_refused_move(robo):
    table = against_a_bot(robo)
    turns = robo.turns(table["id"])
    with pytest.raises(ApiError):
        robo.move(next(turns)["id"], {"type": "pass"})
    assert next(turns)["version"] == table["version"]


def test_turns_ends_when_its_player_is_removed_from_the_lobby(robo, ala):
    table = robo.join(ala.host("kraby")["id"])
    with ThreadPoolExecutor() as pool:
        turns = pool.submit(list, robo.turns(table["id"]))
        expect(ala.delete(f"/tables/{table['id']}/seats/1"))
        assert turns.result(60) == []


def test_a_nonce_goes_in_by_default_once_and_after_the_commitment(robo, ala):
    joined = ala.host("kraby")["id"]
    assert robo.join(joined)["version"] == robo.join(joined)["version"]
    made = against_a_bot(robo)["id"]
    robo.resign(made)
    record = robo.record(made)
    assert (record["nonces"], record["events"][0]["nonce"]) == ([robo.nonce(made)], None)
    assert robo.nonce(made) != robo.nonce(joined) != Client(robo.url, robo.token).nonce(joined)
    again = robo.rematch(made)["id"]
    assert robo.plan_start(again, first_seat=1)["plan"]["first_seat"] == 1
    robo.start(again)
    robo.resign(again)
    assert robo.record(again)["nonces"] == [robo.nonce(again)]
    assert next(robo.events(again, language="sv"))["text"] == "Ett bord för Kraby skapas."
    assert robo.picture(again).startswith(b"<svg")


def test_signing_up_is_repeated_without_making_a_second_player(server, pauses):
    with Client(server.url) as client:
        LosesAnswers(client, 1)
        assert client.sign_up("Robo", secret="5" * 32) == client.sign_up("Robo", secret="5" * 32)
    assert len(pauses) == 1


def test_two_clients_challenge_talk_take_back_and_keep_their_records(server, robo):
    with Client(server.url) as rival:
        rival_id = rival.sign_up("Rival")["id"]
        rival.change_me(program={"games": ["victory"], "listed": True})
        assert rival_id in [program["id"] for program in robo.programs()]
        table_id = robo.create_table("victory", pace="async", takebacks=True)["id"]
        robo.withdraw_invitation(table_id, robo.invite(table_id, rival_id)["id"])
        assert rival.invitations() == []
        robo.invite(table_id, rival_id)
        assert next(rival.my_feed())["invitation"] == rival.invitations()[0]
        rival.join(table_id)
        first = robo.start(table_id, first_seat=0)

        rival.nudge(table_id)
        robo.move(table_id, first["legal_moves"][0])
        robo.take_back(table_id)
        assert rival.refuse_takeback(table_id)["to_act"] == [1]
        robo.take_back(table_id)
        assert rival.accept_takeback(table_id)["to_act"] == [0]
        rival.queue_move(table_id, {"type": "advance"})
        assert rival.queued_move(table_id) == {"type": "advance"}
        assert rival.dropped_move(table_id) is None
        rival.queue_move(table_id, None)
        said = [robo.say(table_id, "Thanks"), robo.react(table_id, "oops")]
        rival.mute(table_id)
        assert list(rival.messages(table_id)) == said
        assert rival.resign(table_id) == next(rival.table_feed(table_id))["table"]

    assert (
        next(robo.rivals())["ahead"],
        robo.rival(rival_id)["run"]["length"],
        robo.figures()[0]["won"],
    ) == (1, 1, 1)
    robo.block(rival_id)
    assert [player["name"] for player in robo.blocked()] == ["Rival"]
    robo.unblock(rival_id)
    [record] = robo.my_records(game="victory")
    assert robo.import_record(record)["places"] == [1, 2]


def test_a_client_runs_a_room(robo):
    room_id = robo.create_room(name="Class 7")["id"]
    assert robo.find_room(robo.change_room(room_id, new_code=True)["code"]) | {
        "used_at": ANY
    } == robo.join_room(room_id)
    for level in ("easy", "hard"):
        members = robo.add_member(room_id, bot=level)["members"]
    robo.remove_member(room_id, members[-1]["id"])
    assert (
        robo.change_member(room_id, members[1]["id"], playing=True) == next(robo.room_feed(room_id))["room"]
    )
    cup = robo.begin_series(room_id, name="Cup", options={"hints": True})["series"]["id"]
    [table] = robo.open_round(room_id, "kraby")["series"]["round"]["tables"]
    assert robo.table(table["id"])["options"]["hints"]
    robo.start_round(room_id)
    assert robo.resign(table["id"])["room_id"] == room_id
    assert robo.end_series(room_id)["series"]["status"] == "finished"
    assert ([each["name"] for each in robo.series(room_id)], robo.ratings(room_id)) == (["Cup"], [])
    assert robo.standings_csv(room_id, cup).endswith(b"2,Robo 1,0,1,0\r\n")
    assert [room["name"] for room in robo.my_rooms()] == ["Class 7"]


def test_a_client_runs_a_club(robo):
    room_id = robo.create_room()["id"]
    for _ in range(3):
        me, bot, *_ = (each["id"] for each in robo.add_member(room_id, bot="easy")["members"])
    season = robo.begin_season(room_id, "Autumn", best_of=3)
    one, other = robo.open_round(room_id, "kraby", only_here=True, table_size=2)["series"]["round"]["tables"]
    evening = robo.seat_member(room_id, one["players"][0], table_id=other["id"])["series"]
    assert [len(table["players"]) for table in evening["round"]["tables"]] == [1, 3]
    kept, wrong = (robo.enter_result(room_id, "Golf", {me: 70, bot: 72}, lowest_wins=True) for _ in range(2))
    robo.delete_result(room_id, wrong["id"])
    assert robo.results(room_id) == robo.results(room_id, evening["id"]) == [kept]
    assert [row["points"] for row in robo.seasons(room_id)[0]["standings"]] == [10, 0]
    assert robo.season_csv(room_id, season["id"]).startswith("place,name,points,attended".encode("utf-8-sig"))
    workbooks = robo.standings_workbook(room_id, evening["id"]), robo.season_workbook(room_id, season["id"])
    assert [each[:2] for each in workbooks] == [b"PK"] * 2
    assert robo.end_series(room_id, evening["id"])["series"]["status"] == "finished"


def test_a_refusal_is_an_exception_with_its_code(robo, pauses):
    table = against_a_bot(robo)
    with pytest.raises(ApiError) as stale:
        robo.move(table["id"], table["legal_moves"][0], version=1)
    assert (stale.value.status, stale.value.code) == (409, "stale_version")
    assert stale.value.params == {"version": table["version"]}
    with pytest.raises(ApiError) as invalid:
        robo.create_table("kraby", pace="slow")
    assert list(invalid.value.errors) == ["options.pace"]
    assert pauses == []


def test_a_move_whose_answers_are_lost_is_made_once(robo, pauses):
    table = against_a_bot(robo)
    LosesAnswers(robo, 2)
    robo.move(table["id"], table["legal_moves"][0])
    assert len(pauses) == 2
    assert [event["type"] for event in robo.events(table["id"], follow=False)].count("tile_slid") == 1


def test_removing_a_seat_is_not_repeated(robo, pauses):
    table_id = robo.create_table("kraby")["id"]
    robo.add_bot(table_id, "easy")
    robo.add_bot(table_id, "hard")
    LosesAnswers(robo, 1)
    with pytest.raises(Unreachable):
        robo.request("DELETE", f"/tables/{table_id}/seats/1")
    assert [seat["bot"] for seat in robo.table(table_id)["seats"]] == [None, "hard"]


@pytest.mark.parametrize(
    ("status", "retry_after", "expected"), [(429, 7, [7, 7]), (503, 2, [2, 2]), (429, 600, [])]
)
def test_retry_after_is_waited_out_unless_it_is_long(pauses, status, retry_after, expected):
    with Receiver() as busy, Client(busy.url, "token", retries=2) as client:
        busy.status, busy.headers = status, {"Retry-After": retry_after}
        with pytest.raises(ApiError) as refusal:
            client.create_table("kraby")
    assert pauses == expected
    assert (refusal.value.code, refusal.value.retry_after) == ("unexpected_answer", retry_after)
    assert len({got.headers["Idempotency-Key"] for got in busy.received}) == 1


def test_a_silent_server_is_given_up_on(pauses):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        client = Client(f"http://127.0.0.1:{silent.getsockname()[1]}", timeout=0.05, retries=1)
        with pytest.raises(Unreachable):
            client.table("any")
    assert len(pauses) == 1


@pytest.mark.parametrize("shape", [Table, Seat])
def test_the_types_have_the_documented_fields(shape):
    assert (
        shape.__annotations__.keys()
        == document()["components"]["schemas"][shape.__name__]["properties"].keys()
    )
