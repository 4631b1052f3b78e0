import pytest

from tableside.core.clock import DAY, MINUTE
from tests.support import Player, expect, refused
from tests.support.games import SHORT_TRACK

DEFAULTS = {"pace": "live", "turn_seconds": None, "bot_delay_ms": 700, "bot_think_ms": 700, "hints": False}


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_the_games_are_listed(spectator):
    games = expect(spectator.get("/games"))["games"]
    assert [(game["id"], game["min_players"], game["max_players"]) for game in games] == [
        ("horses", 2, 4),
        ("kraby", 2, 4),
        ("victory", 2, 6),
    ]


@pytest.mark.parametrize(
    ("game", "given", "filled_in"),
    [
        ("kraby", {}, {}),
        ("horses", {"pace": "async"}, {"turn_seconds": 259_200}),
        ("horses", {"pace": "async", "turn_seconds": None}, {}),
        ("kraby", {"turn_seconds": 55.0}, {}),
        ("victory", {}, {"track": {"goal": 28, "victory_squares": [3, 6, 9, 12, 15, 18, 21, 24]}}),
        ("victory", {"track": {"goal": 12}}, {"track": {"goal": 12, "victory_squares": [3, 6, 9]}}),
        ("victory", {"track": {"goal": 60, "victory_squares": []}}, {}),
    ],
)
def test_options_are_echoed_with_their_defaults(ala, game, given, filled_in):
    table = expect(ala.post("/tables", {"game": game, "options": given}), 201)
    unlogged = {"takebacks": False, "start_when_answered": False} | (
        {"even_up": False} if game == "horses" else {}
    )
    assert table["options"] == DEFAULTS | unlogged | given | filled_in


@pytest.mark.parametrize(
    ("game", "options", "field"),
    [
        ("chess", {}, "game"),
        ("kraby", {"pace": "slow"}, "options.pace"),
        ("kraby", {"turn_seconds": 0}, "options.turn_seconds"),
        ("kraby", {"turn_seconds": True}, "options.turn_seconds"),
        ("kraby", {"turn_seconds": "5"}, "options.turn_seconds"),
        ("kraby", {"bot_think_ms": 2001}, "options.bot_think_ms"),
        ("kraby", {"hints": 1}, "options.hints"),
        ("kraby", {"colour": "red"}, "options.colour"),
        ("kraby", {"track": SHORT_TRACK}, "options.track"),
        ("victory", {"track": {"goal": 11}}, "options.track.goal"),
        ("victory", {"track": {"goal": 12, "victory_squares": [12]}}, "options.track.victory_squares"),
        ("victory", {"track": {"victory_squares": [3, 3]}}, "options.track.victory_squares"),
    ],
)
def test_a_bad_option_is_named(ala, game, options, field):
    problem = refused(ala.post("/tables", {"game": game, "options": options}), 422, "invalid_request")
    assert list(problem["errors"]) == [field]
    assert field in problem["detail"]


def test_a_code_finds_its_table_however_it_is_typed(server, ala, spectator):
    table = ala.host("horses")
    code = table["code"]
    assert table["join_url"] == f"{server.url}/join/{code}"
    for typed in (code, code.lower(), f" {code[:2]} {code[2:]} ", "-".join(code)):
        assert expect(spectator.get(f"/codes/{typed}")) == {"table_id": table["id"]}
    for wrong in ("OOOOO", "%00", "-", "żółw"):
        refused(spectator.get(f"/codes/{wrong}"), 404, "unknown_code")


def test_sitting_twice_is_one_seat_and_may_add_a_nonce(ala, bo):
    seats = f"/tables/{ala.host('kraby')['id']}/seats"
    first = expect(bo.post(seats, {"nonce": "a"}), 201)
    assert expect(bo.post(seats, {"nonce": "a"})) == first
    again = expect(bo.post(seats, {"nonce": "b"}))
    assert (names(again), again["version"]) == (["Ala", "Bo"], first["version"] + 1)


def test_one_seats_nonces_are_limited_and_block_nobody_elses(ala, bo):
    seats = f"/tables/{ala.host('kraby', guests=[bo])['id']}/seats"
    for number in range(10):
        expect(bo.post(seats, {"nonce": str(number)}))
    refused(bo.post(seats, {"nonce": "one more"}), 409, "too_many_nonces")
    expect(ala.post(seats, {"nonce": "mine"}))


def test_only_the_host_adds_bots_removes_others_and_starts(ala, bo):
    path = f"/tables/{ala.host('kraby', guests=[bo])['id']}"
    refused(bo.post(f"{path}/seats", {"bot": "easy"}), 403, "not_host")
    refused(bo.delete(f"{path}/seats/0"), 403, "not_host")
    refused(bo.post(f"{path}/start"), 403, "not_host")
    refused(ala.delete(f"{path}/seats/2"), 404, "no_such_seat")


def test_a_start_is_checked(ala, bo):
    table = ala.host("horses")
    start = f"/tables/{table['id']}/start"
    refused(ala.post(start), 409, "too_few_players")
    expect(bo.post(f"/tables/{table['id']}/seats"), 201)
    refused(ala.post(start, {"first_seat": 2}), 422, "invalid_request")
    refused(ala.post(start, {"handicaps_ms": [100]}), 422, "invalid_request")
    started = expect(ala.post(start, {"first_seat": 1, "handicaps_ms": [500, 0]}))
    assert (started["to_act"], started["handicaps_ms"]) == ([1], [500, 0])
    refused(ala.post(start), 409, "already_started")
    kraby = ala.host("kraby", guests=[bo])
    refused(ala.post(f"/tables/{kraby['id']}/start", {"handicaps_ms": [9, 0]}), 422, "invalid_request")


def test_leaving_renumbers_seats_and_hands_the_host_on(ala, bo, cy):
    table = ala.host("victory", bots=["easy"])
    for guest in (bo, cy):
        expect(guest.post(f"/tables/{table['id']}/seats"), 201)
    left = expect(ala.delete(f"/tables/{table['id']}/seats/0"))
    assert (names(left), left["you"], left["you_host"]) == (["Robo", "Bo", "Cy"], None, False)
    assert [(player.look(table)["you"], player.look(table)["you_host"]) for player in (bo, cy)] == [
        (1, True),
        (2, False),
    ]


def test_the_last_person_to_leave_closes_the_table_and_frees_its_code(ala, bo):
    table = ala.host("kraby", bots=["easy"])
    left = expect(ala.delete(f"/tables/{table['id']}/seats/0"))
    assert (left["status"], left["code"]) == ("abandoned", None)
    refused(bo.get(f"/codes/{table['code']}"), 404, "unknown_code")
    refused(bo.post(f"/tables/{table['id']}/seats"), 409, "already_started")


def test_a_tv_shares_its_powers_with_the_first_person_seated(server, ala, bo):
    tv = Player(server.url, "TV")
    table = tv.host("kraby", sit=False, guests=[ala, bo])
    assert (table["you"], table["you_host"]) == (None, True)
    assert [player.look(table)["you_host"] for player in (ala, bo)] == [True, False]
    assert ala.start(table)["status"] == "playing"
    assert tv.look(table)["state"]["hand"] is None


def test_a_host_may_watch_bots_alone(ala):
    table = ala.start(ala.host("victory", sit=False, bots=["easy", "medium"], track=SHORT_TRACK))
    assert max(ala.wait_for(table, lambda t: t["status"] == "finished")["result"]["scores"]) == 12


def test_there_is_one_rematch_with_the_same_seats_and_options(local):
    ala, bo, stranger = local.players("Ala", "Bo", "Cy")
    table = ala.start(ala.host("victory", guests=[bo], bots=["easy"], track=SHORT_TRACK, turn_seconds=1))
    rematch = f"/tables/{table['id']}/rematch"
    refused(bo.post(rematch), 409, "not_finished")
    local.advance(MINUTE)
    record = expect(ala.get(f"/tables/{table['id']}/record"))
    refused(stranger.post(rematch), 403, "not_seated")

    new = expect(bo.post(rematch), 201)

    assert (new["status"], new["options"], new["seats"]) == ("lobby", table["options"], table["seats"])
    assert new["commitment"] != table["commitment"]
    assert expect(ala.post(rematch))["id"] == stranger.look(table)["rematch_id"] == new["id"]
    assert ala.look(new)["you_host"]
    assert expect(ala.get(f"/tables/{table['id']}/record")) == record


@pytest.mark.parametrize(
    ("options", "started", "lasts"),
    [({}, False, DAY), ({"pace": "async"}, False, 14 * DAY), ({}, True, 60 * DAY)],
)
def test_a_forgotten_table_expires_and_frees_its_code(local, options, started, lasts):
    ala, bo = local.players("Ala", "Bo")
    table = ala.host("kraby", guests=[bo], **options)
    if started:
        ala.start(table)
    local.advance(lasts - 1)
    expect(bo.get(f"/codes/{table['code']}"))
    local.advance(1)
    assert ala.look(table)["status"] == "abandoned"
    refused(bo.get(f"/codes/{table['code']}"), 404, "unknown_code")


def test_a_finished_game_is_kept(local):
    ala = local.player("Ala")
    table = ala.start(ala.host("victory", sit=False, bots=["easy", "easy"], track=SHORT_TRACK))
    local.advance(1000 * DAY)
    assert ala.look(table)["status"] == "finished"


@pytest.mark.parametrize(("game", "switch"), [("kraby", "even_up"), ("horses", "takebacks")])
def test_another_games_switch_is_taken_only_when_it_is_off(local, game, switch):
    ala = local.player("Ala")
    assert ala.host(game, **{switch: False})["options"][switch] is False
    refused(ala.post("/tables", {"game": game, "options": {switch: True}}), 422, "invalid_request")
