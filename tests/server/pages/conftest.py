import pytest

from tests.server.safety.conftest import run as run


@pytest.fixture
def gm(server):
    return server.campaign()


@pytest.fixture
def ann(gm):
    return gm.invite("Ann")
