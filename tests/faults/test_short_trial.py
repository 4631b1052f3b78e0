from tests.faults import trial


def test_no_acknowledged_move_is_lost_or_doubled_by_any_kind_of_fault(tmp_path):
    summary = trial.run(tmp_path, faults=8, tables=4, seed=1)

    assert list(summary["faults"].values()) == [1] * 8
    assert summary["answers_dropped"] == 3
    assert set(summary["games"]) == {"horses", "kraby", "victory"}
