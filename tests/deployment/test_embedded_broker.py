from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from queue import Empty

from kombu import Connection
from kombu.asynchronous import Hub

from tableside_workers import embedded_broker


@contextmanager
def connected(data):
    settings = embedded_broker.configuration(data)
    transport, options = settings["broker_transport"], settings["broker_transport_options"]
    with Connection(transport=transport, transport_options=options) as connection:
        yield connection


@contextmanager
def opened_queue(data):
    with connected(data) as connection, connection.SimpleQueue("timers", no_ack=True) as queue:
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


def test_the_event_loop_has_a_socket_to_wait_on_so_that_it_never_naps(tmp_path):
    with connected(tmp_path) as connection, closing(Hub()) as hub:
        connection.register_with_event_loop(hub)
        assert hub.readers
