import pytest

from tests.support.servers import Server


@pytest.fixture(scope="package")
def site(tmp_path_factory, origins):
    with Server(str(tmp_path_factory.mktemp("site") / "storyfold.db"), notify_origins=origins) as site:
        yield site
    assert "Traceback" not in site.output(), site.output().partition("Traceback")[2][:8_000]
