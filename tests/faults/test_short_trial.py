import pytest

from tests.faults import trial


@pytest.mark.parametrize(("embedded", "kinds"), [(False, 13), (True, 10)], ids=["postgres", "embedded"])
def test_no_acknowledged_write_is_lost_or_doubled_by_any_kind_of_fault(tmp_path, embedded, kinds):
    summary = trial.run(tmp_path, seed=1, embedded=embedded)

    assert list(summary["faults"].values()) == [1] * kinds
    assert summary["answers_dropped"] == 3
    assert set(summary["episodes"]) >= {"horses", "kraby", "victory", "second_thoughts", "talk"}
