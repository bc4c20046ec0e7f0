import pytest

from tests.domain.freeform.marsh import Marsh


@pytest.fixture
def t():
    return Marsh()
