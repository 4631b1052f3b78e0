"""Two APIs on one store, on both back ends."""

import time
from collections import Counter
from functools import partial
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from tableside.store import Session
from tests.rooms.club import NAMES, Club, faults, hand_over, patch, resign
from tests.support import expect
from tests.support.local import Local
from tests.support.together import at_once


@pytest.fixture(params=["sqlite", "postgres"])
def apis(request, tmp_path, monkeypatch):
    settings = {"rate_limits": "off"}
    if request.param == "postgres":
        settings["database_url"] = request.getfixturevalue("postgres").fresh_database()
    with Local(tmp_path, monkeypatch, **settings) as one, Local(tmp_path, monkeypatch, **settings) as other:
        yield one, other


@pytest.fixture
def together(monkeypatch):
    """Runs calls at once, with seeded pauses between their statements so that they interleave."""
    rng, execute = Random(0), Session._execute

    def paused(*args):
        time.sleep(rng.random() * 0.002)
        return execute(*args)

    def run(calls):
        with monkeypatch.context() as patched:
            patched.setattr(Session, "_execute", paused)
            return at_once(calls)

    return run


def club_of(apis, count):
    return Club([apis[number % 2].player(name) for number, name in enumerate(NAMES[:count])])


def open_tables(person):
    return [table["id"] for table in expect(person.get("/me/tables"))["tables"] if not table["ended_at"]]


def test_a_swiss_of_twelve_agrees_with_a_count(apis):
    club, rng = club_of(apis, 12), Random(1)
    club.open_series(games=["kraby", "horses", "kraby"], pairing="swiss")
    points, wins, firsts, met = Counter(), Counter(), Counter(), Counter()
    for number in range(3):
        for table in club.start():
            order = rng.sample(table["players"], 4)
            for member in order[:0:-1]:
                resign(club.people[member], table)
            points.update(dict(zip(order, (10, 7, 3, 0), strict=True)))
            wins[order[0]] += 1
            firsts[table["players"][0]] += 1
            met.update(combinations(sorted(order), 2))
        if number == 1:
            assert met.total() - len(met) == 3, (
                "three tables of four cannot be dealt again with fewer repeats"
            )
        apis[number % 2].advance()
    series, marks = club.look()["series"], {member: (points[member], wins[member]) for member in club.people}
    assert series["status"] == "finished"
    assert {
        row["player"]: (row["place"], row["points"], row["won"], row["played"]) for row in series["standings"]
    } == {
        member: (1 + sum(other > own for other in marks.values()), *own, 3) for member, own in marks.items()
    }
    assert [row["place"] for row in series["standings"]] == sorted(
        row["place"] for row in series["standings"]
    )
    assert max(firsts.values()) == 1
    assert faults(apis[0]) == []


def test_two_hosts_asking_at_once_make_one_round(apis, together):
    club = club_of(apis, 5)
    ala, bo, *_ = club.people.values()
    expect(patch(ala, club.member(bo), host=True))
    for answer in together(
        [partial(host.post, f"{club.path}/rounds", {"game": "kraby"}) for host in (ala, bo)]
    ):
        assert expect(answer, 201)["series"]["round"]["number"] == 1
    tables = club.round["tables"]
    for member, person in club.people.items():
        assert open_tables(person) == [table["id"] for table in tables if member in table["players"]]
    assert len(expect(ala.get(f"{club.path}/series"))["series"]) == 1


def test_the_last_two_tables_ending_at_once_open_one_round(apis, together):
    club = club_of(apis, 5)
    club.open_series(games=["kraby"] * 4)
    for number in (2, 3, 4):
        last = []
        for api, table in zip(apis, club.start(), strict=True):
            *earlier, final = club.losers(table)
            for person in earlier:
                resign(person, table)
            last.append(partial(resign, api.player(token=final.token), table))
        together(last)
        jobs = [job for job in apis[0].lease() if job.kind.name == "rounds"]
        together([partial(api.run, job) for api, job in zip(apis, jobs, strict=True)])
        assert (club.round["number"], club.round["status"]) == (number, "lobby")
        assert {len(open_tables(person)) for person in club.people.values()} == {1}
    assert faults(apis[0]) == []


WRITES = {
    "deal": lambda club, ala, bo, table: (ala, "POST", f"{club.path}/rounds", {"game": "victory"}),
    "start": lambda club, ala, bo, table: (ala, "POST", f"{club.path}/start", {}),
    "begin a league": lambda club, ala, bo, table: (
        ala,
        "POST",
        f"{club.path}/series",
        {"games": ["kraby"], "options": {"pace": "async"}},
    ),
    "remove": lambda club, ala, bo, table: (ala, "DELETE", club.member(bo)),
    "sit out": lambda club, ala, bo, table: (bo, "PATCH", club.member(bo), {"playing": False}),
    "resign": lambda club, ala, bo, table: (bo, "POST", f"/tables/{table['id']}/resign", {}),
    "delete": lambda club, ala, bo, table: (bo, "DELETE", "/me"),
    "seat": lambda club, ala, bo, table: (ala, "POST", f"{club.path}/seats", {"member": bo.id}),
    "begin a season": lambda club, ala, bo, table: (ala, "POST", f"{club.path}/seasons", {"name": "Autumn"}),
    "correct a result": lambda club, ala, bo, table: (
        bo,
        "POST",
        f"{club.path}/results",
        {
            "game": "Go",
            "scores": [{"member": ala.id, "score": 1}, {"member": bo.id, "score": 2}],
            "replaces": club.result["id"],
        },
    ),
    "take a result out": lambda club, ala, bo, table: (
        ala,
        "DELETE",
        f"{club.path}/results/{club.result['id']}",
    ),
    "take a seat over": lambda club, ala, bo, table: (
        club.latecomer,
        "POST",
        "/handovers",
        {"code": hand_over(ala, bo, table)},
    ),
    "turn up": lambda club, ala, bo, table: (club.latecomer, "POST", f"{club.path}/members", {}),
}


@pytest.mark.slow
def test_no_two_writes_to_a_room_deadlock_or_leave_it_wrong(apis, together):
    """Each pair meets a game in play from an earlier series, and a round in its lobby."""
    for pair in combinations_with_replacement(WRITES, 2):
        club = club_of(apis, 2)
        ala, bo = club.people.values()
        expect(patch(ala, club.member(bo), host=True))
        club.deal()
        [table] = club.start()
        club.result, club.latecomer = expect(club.enter({ala: 2, bo: 1}), 201), apis[0].player("Cy")
        club.open_series(games=["kraby", "horses"], only_here=True)
        requests = [WRITES[name](club, ala, bo, table) for name in pair]
        calls = [
            partial(api.player(token=sender.token).request, *rest)
            for api, (sender, *rest) in zip(apis, requests, strict=True)
        ]
        assert max(answer.status_code for answer in together(calls)) < 500, pair
    assert faults(apis[0]) == []
