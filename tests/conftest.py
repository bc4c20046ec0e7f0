import itertools
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from server.store.store import Store
from tests.support.clients import seated
from tests.support.discord import Discord
from tests.support.held import Held
from tests.support.postgres import Cluster
from tests.support.push import PushService
from tests.support.servers import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants in whichever modules are loaded, which would tie examples to the tests' order.
patch.object(providers, "_get_local_constants", providers.Constants).start()

BOTH_DATABASES = ["sqlite", "postgres"]
_numbers = itertools.count()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs a browser or PostgreSQL counts as slow."""
    for item in items:
        if {"browser", "visitor", "cluster"} & set(item.fixturenames) or "postgres" in item.name.partition("[")[2]:
            item.add_marker("slow")


def _leaving():
    before = len(seated)
    yield
    while len(seated) > before:
        seated.pop().close()


# Shared servers outlive their tests, so a seat's socket is closed with the test or the module that opened it.
leaving_the_test = pytest.fixture(_leaving, autouse=True, name="leaving_the_test")
leaving_the_module = pytest.fixture(_leaving, autouse=True, name="leaving_the_module", scope="module")


@pytest.fixture(scope="session")
def cluster():
    """A PostgreSQL of the tests' own, on loopback."""
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def discord():
    with Discord() as discord:
        yield discord


@pytest.fixture(scope="session")
def pushes():
    with PushService() as service:
        yield service


@pytest.fixture(scope="session")
def origins(discord, pushes):
    """The stand-ins, for a server's `notify_origins`."""
    return f"{discord.origin},{pushes.origin}"


def _new_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return str(tmp_path_factory.mktemp("store") / "storyfold.db")
    return request.getfixturevalue("cluster").create(f"test{next(_numbers)}")


@pytest.fixture(params=BOTH_DATABASES)
def db(request, tmp_path_factory):
    """The address of an empty database, once of each kind."""
    return _new_database(request, tmp_path_factory)


@pytest.fixture
def store(db):
    with Store(db) as store:
        yield store


@pytest.fixture(scope="session", params=BOTH_DATABASES)
def server(request, tmp_path_factory):
    """A real server process, once on each database. Tests share it, so each makes campaigns of its own."""
    with Server(_new_database(request, tmp_path_factory)) as server:
        yield server
    assert "Traceback" not in server.output()


@pytest.fixture
def held(tmp_path_factory):
    return Held(tmp_path_factory.mktemp("held"))


@pytest.fixture
def own_server(db):
    """A server that one test may kill and start again."""
    with Server(db) as server:
        yield server
    assert "Traceback" not in server.output()
