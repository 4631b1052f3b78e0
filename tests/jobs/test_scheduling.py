from dataclasses import replace

from tableside.core.clock import MINUTE, SECOND
from tableside.jobs import due
from tableside.jobs.kind import HURRIED_THINK_MS, Job
from tableside.jobs.scheduler import Scheduler
from tableside.tables import bot_seats
from tableside.tables.due.jobs import HARD_MOVES, QUICK_MOVES
from tableside_workers.search_slots import Search, has_room
from tableside_workers.watchdog import STUCK_TASK_FACTOR, Watchdog
from tests.support import expect


def bot_to_move(host, level, **options):
    return host.start(host.host("victory", bots=[level], **options), first_seat=1)["id"]


def one_by_one(local, kinds, count):
    scheduler, taken = Scheduler(local.database, kinds), []
    for _ in range(count):
        local.now += 1
        taken += [job.key[0] for job in scheduler.lease(kinds, local.now, most=1)]
    return taken


def test_players_take_turns_however_many_tables_each_has_waiting(local):
    ala, bo = local.players("Ala", "Bo")
    alas = [bot_to_move(ala, "hard") for _ in range(5)]
    local.now += SECOND
    bos = [bot_to_move(bo, "hard") for _ in range(2)]

    taken = one_by_one(local, [HARD_MOVES], 8)

    assert [table in bos for table in taken] == [False, True, False, True, False, False, False]
    assert sorted(taken) == sorted(alas + bos)


def test_kinds_take_turns_so_a_quick_move_overtakes_the_same_players_backlog(local):
    ala = local.player("Ala")
    for _ in range(4):
        bot_to_move(ala, "hard")
    local.now += SECOND
    quick = [bot_to_move(ala, "easy") for _ in range(3)]

    taken = one_by_one(local, [HARD_MOVES, QUICK_MOVES], 4)

    assert [table in quick for table in taken] == [False, True, False, True]


def test_one_players_searches_leave_room_for_another_for_a_hint_and_for_quick_moves():
    under_way = []
    wishes = (
        [("hard_moves", "ala")] * 9 + [("hard_moves", "bo"), ("hard_moves", "cy")] + [("hints", "cy")] * 2
    )
    for wish in wishes:
        if has_room(Search(*wish), under_way, processes=5):
            under_way.append(Search(*wish))

    assert [search.owner for search in under_way] == ["ala", "ala", "bo", "cy"]
    assert under_way[-1].kind == "hints"


def test_a_hurried_bot_thinks_briefly_and_holds_no_process_while_its_delay_runs(local, monkeypatch):
    ala, budgets, choose = local.player("Ala"), [], bot_seats.bots.choose
    monkeypatch.setattr(bot_seats.bots, "choose", lambda *args: budgets.append(args[-1]) or choose(*args))
    began = local.now
    table = ala.look({"id": bot_to_move(ala, "hard", bot_think_ms=2000, bot_delay_ms=2000)})

    local.run(*local.lease(), hurried=True)
    assert (local.now, budgets) == (began, [])

    local.now += 2000 - HURRIED_THINK_MS
    local.run(*local.lease(), hurried=True)
    assert (local.now, budgets) == (began + 2000, [HURRIED_THINK_MS])
    assert ala.look(table)["version"] > table["version"]


def test_a_job_that_fails_is_postponed(local):
    bot_to_move(local.player("Ala"), "easy")
    [leased] = local.lease()

    replace(leased.kind, task=lambda *_: 1 / 0).run(Job(local.database, local.settings), leased.key)

    local.now += due.LONGEST_LEASE - 1
    assert local.lease() == []
    local.now += 1
    assert local.lease() == [leased]


def test_saving_a_table_wakes_the_sweep_only_for_work_that_it_might_sleep_through(local, monkeypatch):
    ala, bo = local.players("Ala", "Bo")
    woken = []
    monkeypatch.setattr(local.database.topics, "announce", woken.extend)

    table = ala.start(ala.host("victory", guests=[bo], turn_seconds=MINUTE // SECOND))
    expect(ala.move(table, table["legal_moves"][0]))
    assert due.TOPIC not in woken
    bot_to_move(ala, "easy", bot_delay_ms=due.LONGEST_SLEEP)
    assert due.TOPIC in woken


def test_the_watchdog_tells_a_stopped_pool_from_an_idle_or_a_busy_one():
    def stalls(looks, **pool):
        watchdog = Watchdog(most_looks=3)
        return [watchdog.finds_stall(in_hand, ended, **pool) for in_hand, ended in looks]

    assert not any(stalls([(set(), 0)] * 99))
    assert not any(stalls([({n, n + 1}, n) for n in range(99)]))
    assert stalls([({1}, 5), ({1}, 5), ({1, 2}, 5), ({1, 2, 3}, 5)]) == [False, False, False, True]
    assert stalls([({1}, 5)] * 99, is_computing=True).index(True) == 3 * STUCK_TASK_FACTOR
    assert stalls([({"stuck"}, n) for n in range(99)]).index(True) == 3 * STUCK_TASK_FACTOR
