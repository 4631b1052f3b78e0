from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty

from kombu import Connection

from tableside_workers import embedded_broker


@contextmanager
def opened_queue(data):
    settings = embedded_broker.configuration(data)
    transport, options = settings["broker_transport"], settings["broker_transport_options"]
    with (
        Connection(transport=transport, transport_options=options) as connection,
        connection.SimpleQueue("timers", no_ack=True) as queue,
    ):
        yield queue


def drain(data):
    taken = []
    with opened_queue(data) as queue, suppress(Empty):
        while True:
            taken.append(queue.get_nowait().payload)
    return taken


def test_each_message_goes_to_one_consumer_and_in_order(tmp_path):
    with opened_queue(tmp_path) as queue:
        for number in range(200):
            queue.put(number)

    with ThreadPoolExecutor() as pool:
        shares = list(pool.map(drain, [tmp_path] * 4))

    assert all(share == sorted(share) for share in shares)
    assert sorted(number for share in shares for number in share) == list(range(200))


def test_a_message_emptied_by_a_power_cut_holds_up_no_other(tmp_path):
    with opened_queue(tmp_path) as queue:
        queue.put("lost")
        [file] = tmp_path.rglob("*.json")
        file.write_text("")
        queue.put("kept")

    assert drain(tmp_path) == ["kept"]
