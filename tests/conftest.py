import pytest
from flask import Flask

pytest.register_assert_rewrite("support")

from support.client import Api  # noqa: E402
from support.server import running  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--stock-flask", action="store_true", help="run without api/lean.py")


def pytest_configure(config):
    if config.getoption("--stock-flask"):
        pytest.MonkeyPatch().setattr("chessrate.api.app.LeanFlask", Flask)


@pytest.fixture(scope="session")
def api():
    return Api()


@pytest.fixture(scope="session")
def server():
    with running() as started:
        yield started
