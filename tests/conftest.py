import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("support")

from support.client import Api  # noqa: E402
from support.server import running  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def api():
    return Api()


@pytest.fixture(scope="session")
def server():
    with running() as started:
        yield started
