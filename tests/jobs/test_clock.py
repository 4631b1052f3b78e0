import time

import pytest

from tableside.core.clock import HOUR, SECOND, Clock


class Machine:
    def __init__(self, monkeypatch):
        self.wall, self.monotonic = 100 * HOUR, 5 * HOUR
        monkeypatch.setattr(time, "time_ns", lambda: self.wall * 1_000_000)
        monkeypatch.setattr(time, "monotonic_ns", lambda: self.monotonic * 1_000_000)

    def run(self, ms):
        self.wall += ms
        self.monotonic += ms


@pytest.fixture
def machine(monkeypatch):
    return Machine(monkeypatch)


def test_it_runs_on_when_the_wall_clock_is_set_back_and_rejoins_it_when_that_is_undone(machine):
    clock = Clock()
    machine.wall -= HOUR
    machine.run(SECOND)
    assert clock.now() == 100 * HOUR + SECOND

    machine.wall += HOUR
    assert clock.now() == machine.wall


def test_it_follows_the_wall_clock_through_a_sleep(machine):
    clock = Clock()
    machine.wall += 8 * HOUR
    assert clock.now() == 108 * HOUR


def test_a_process_started_after_the_step_takes_over_the_others_time_exactly(machine):
    earlier = Clock()
    machine.wall -= HOUR
    setting = earlier.setting()
    machine.run(7 * SECOND)

    later = Clock()
    later.adopt(setting)

    assert later.now() == earlier.now() == machine.wall + HOUR


def test_after_a_reboot_it_goes_on_from_the_last_time_seen(machine):
    earlier = Clock()
    setting, seen = earlier.setting(), earlier.now()
    machine.wall, machine.monotonic = 0, 900 * HOUR

    later = Clock()
    later.adopt(setting)
    later.not_before(seen)
    machine.run(SECOND)

    assert later.now() == seen + SECOND
