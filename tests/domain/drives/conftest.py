import pytest

from tests.domain.drives.quay import Quay


@pytest.fixture
def q():
    return Quay()
