"""A steady stream of requests on loopback, for tests that disturb a server meanwhile."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

from support import events
from support.server import wait_for

BODY = json.dumps(events.nine_games())


@contextmanager
def steady_load(port, clients=4, keep_alive=True):
    """Yields a growing list of statuses and exceptions. A client stops at its first exception."""
    outcomes, is_over = [], Event()

    def client():
        headers = {} if keep_alive else {"Connection": "close"}
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            while not is_over.is_set():
                try:
                    connection.request("POST", "/update", BODY, headers)
                    response = connection.getresponse()
                    response.read()
                    outcomes.append(response.status)
                except (OSError, http.client.HTTPException) as error:
                    outcomes.append(type(error))
                    return

    with ThreadPoolExecutor(clients) as pool:
        for _ in range(clients):
            pool.submit(client)
        try:
            wait_for_more(outcomes)
            yield outcomes
        finally:
            is_over.set()


def wait_for_more(outcomes, count=200):
    target = len(outcomes) + count
    wait_for(lambda: len(outcomes) >= target or set(outcomes) - {200})
