import copy
import hashlib
import json
import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tableside.core.clock import DAY
from tableside.records.record import BadRecord, read_record
from tableside.records.verify import verify
from tests.support import command, expect
from tests.support.fuzz import JSON_VALUES
from tests.support.games import SHORT_TRACK
from tests.support.local import Local

KINDS = {
    "horses": ("horses", {}),
    "async horses": ("horses", {"pace": "async"}),
    "kraby": ("kraby", {}),
    "victory": ("victory", {"track": SHORT_TRACK}),
}


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """Games with nonces, a guest who left, a move by a player, deadlines, stand-ins and bots."""
    made = {}
    with (
        pytest.MonkeyPatch.context() as monkeypatch,
        Local(tmp_path_factory.mktemp("data"), monkeypatch) as local,
    ):
        ala, bo = local.players("Żaneta", "Bo")
        for kind, (game, options) in KINDS.items():
            table = ala.host(game, bots=["easy"], turn_seconds=60, **options)
            seats = f"/tables/{table['id']}/seats"
            expect(bo.post(seats, {"nonce": "bo's"}), 201)
            expect(bo.delete(f"{seats}/2"))
            expect(ala.post(seats, {"nonce": "żółw"}))
            table = ala.start(table, first_seat=None if game == "victory" else 0)
            local.advance()
            expect(ala.move(table, ala.look(table)["legal_moves"][0]))
            local.advance(DAY)
            made[kind] = expect(ala.get(f"/tables/{table['id']}/record"))
    return made


def first(record, kind):
    return next(event for event in record["events"] if event["type"] == kind)


@pytest.mark.parametrize("kind", KINDS)
def test_a_true_record_holds(records, kind):
    record = records[kind]
    assert verify(record).result == record["result"]
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() == record["commitment"]
    assert record["nonces"] == ["bo's", "żółw"]


@pytest.mark.parametrize(
    ("kind", "event_type", "change"),
    [
        ("victory", "cards_dealt", lambda event: event["hands"].reverse()),
        ("victory", "game_started", lambda event: event.update(first_seat=1 - event["first_seat"])),
        ("victory", "card_played", lambda event: event.update(seat=1 - event["seat"])),
        ("victory", "card_played", lambda event: event.update(card="red-12")),
        ("victory", "trick_won", lambda event: event.update(seat=1 - event["seat"])),
        ("victory", "game_scored", lambda event: event["result"]["scores"].reverse()),
        ("kraby", "tile_slid", lambda event: event.update(line=0)),
        ("kraby", "tile_slid", lambda event: event.update(by="deadline")),
        ("kraby", "tiles_drawn", lambda event: event["tiles"].pop()),
        ("kraby", "table_created", lambda event: event.update(format=2)),
        ("kraby", "stand_in_started", lambda event: event.update(reason="bored")),
        ("kraby", "seat_left", lambda event: event.update(seat=7)),
        ("horses", "tiles_laid", lambda event: event["layout"].reverse()),
        ("horses", "dice_rolled", lambda event: event.update(dice=["red", "black"])),
        ("horses", "tile_grabbed", lambda event: event.update(ms=1)),
        ("horses", "tile_grabbed", lambda event: event.update(at="2020-01-01T00:00:00.000Z")),
        ("async horses", "dice_hidden", lambda event: event.update(dice=None)),
        ("async horses", "round_settled", lambda event: event.update(winner=3)),
    ],
)
def test_the_first_bad_event_is_named(records, kind, event_type, change):
    record = copy.deepcopy(records[kind])
    change(event := first(record, event_type))
    with pytest.raises(BadRecord, match=rf"^event {event['version']} "):
        verify(record)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda record: record.update(seed="00" * 32), "event 1 .* another seed"),
        (lambda record: record.update(seed="xyz"), "not hexadecimal"),
        (lambda record: record.update(format=2), "format is 2"),
        (lambda record: record.update(rules_revision=2), "revision 2"),
        (lambda record: record.update(game="chess"), "does not know the game"),
        (lambda record: record.update(game="horses"), "`game` is not"),
        (lambda record: record.update(commitment="00"), "`commitment` is not"),
        (lambda record: record["nonces"].pop(), "`nonces` is not"),
        (lambda record: record["result"].update(winners=[7]), "`result` is not"),
        (lambda record: record["seats"].pop(), "`seats` is not"),
        (lambda record: record["seats"][1].update(bot=None), "`seats` is not"),
        (lambda record: record.pop("events"), "no `events`"),
        (lambda record: record["events"].pop(), "stops before the game is scored"),
        (lambda record: record["events"].pop(2), "event 3 is missing"),
        (lambda record: first(record, "nonce_added").update(nonce="other"), "tiles_drawn"),
    ],
)
def test_a_record_that_is_not_what_it_claims_says_why(records, change, complaint):
    record = copy.deepcopy(records["kraby"])
    change(record)
    with pytest.raises(BadRecord, match=complaint):
        verify(record)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_is_read_however_it_was_saved(records, encoding):
    text = json.dumps(records["victory"], indent="\t", sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert verify(read_record(text.encode(encoding))).result == records["victory"]["result"]


def test_a_record_is_read_with_its_numbers_and_times_spelled_another_way(records):
    def in_india(time):
        return datetime.fromisoformat(time[0]).astimezone(timezone(timedelta(hours=5.5))).isoformat(" ")

    as_floats = json.dumps(json.loads(json.dumps(records["horses"]), parse_int=float))
    text = re.sub(r"[0-9-]{10}T[0-9:.]+Z", in_india, as_floats)
    assert "+05:30" in text
    assert json.dumps(read_record(text.encode())) == json.dumps(records["horses"])


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_no_mangled_record_crashes_the_reader_or_changes_the_result(records, kind):
    true = records[kind]

    @settings(
        max_examples=100,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        path=st.lists(st.integers(0, 40), min_size=1, max_size=4), in_events=st.booleans(), value=JSON_VALUES
    )
    def attempt(path, in_events, value):
        record = json.loads(json.dumps(true))
        inner = record["events"] if in_events else record
        for step in path:
            if inner and isinstance(inner, dict | list):
                keys = sorted(inner) if isinstance(inner, dict) else range(len(inner))
                outer, key = inner, keys[step % len(keys)]
                inner = outer[key]
        outer[key] = value
        with suppress(BadRecord):
            assert verify(read_record(json.dumps(record).encode())).result == true["result"]

    attempt()


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "is empty"),
        (b"{", "not JSON"),
        (b"\x89PNG\xff", "not Unicode"),
        ('{"name": "Åsa"}'.encode("cp1252"), "Save it as UTF-8"),
        (b"[]", "not a game record"),
    ],
)
def test_the_command_says_what_is_wrong_without_a_traceback(tmp_path, content, complaint):
    (tmp_path / "record.json").write_bytes(content)
    verdict = command("verify", tmp_path / "record.json")
    assert verdict.returncode == 1
    assert complaint in verdict.stderr
