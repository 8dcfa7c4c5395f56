"""Starts a real `chessrate serve` on a free loopback port."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests

COMMAND = (sys.executable, "-m", "chessrate")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def session():
    direct = requests.Session()
    direct.trust_env = False
    return direct


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if "CHESSRATE" not in name}
    return inherited | {f"CHESSRATE_{name.upper()}": str(value) for name, value in settings.items()}


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.05)
    return value


def is_silent(connection):
    connection.setblocking(False)
    try:
        connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return True
    finally:
        connection.settimeout(30)
    return False


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log_file: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def request(self, method, path, **more):
        with session() as client:
            return client.request(method, self.url + path, timeout=60, **more)

    def get(self, path, **more):
        return self.request("GET", path, **more)

    def post(self, path, **more):
        return self.request("POST", path, **more)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)

    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def workers(self):
        """The process ids of the workers started so far."""
        lines = self.log().splitlines()
        return [int(line.split()[-1]) for line in lines if "Booting worker with pid" in line]

    def is_up(self):
        assert self.process.poll() is None, self.log()
        try:
            return self.get("/health").ok
        except requests.ConnectionError:
            return False


@contextmanager
def started(command, port, env, cwd=None):
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as log:
        process = subprocess.Popen(command, env=env, cwd=cwd, stdout=log, stderr=subprocess.STDOUT)
        server = Server(process, port, Path(log.name))
        try:
            wait_for(server.is_up, 60)
            yield server
        finally:
            process.terminate()
            process.wait(60)


def running(command=(*COMMAND, "serve"), cwd=None, workers=1, **settings):
    port = free_port()
    return started(command, port, environment(port=port, workers=workers, **settings), cwd)
