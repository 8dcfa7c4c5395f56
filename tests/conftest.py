import pytest

pytest.register_assert_rewrite("support")

from support.client import Api  # noqa: E402
from support.server import running  # noqa: E402


@pytest.fixture(scope="session")
def api():
    return Api()


@pytest.fixture(scope="session")
def server():
    with running() as started:
        yield started
