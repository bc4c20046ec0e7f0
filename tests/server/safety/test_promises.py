import re

from tests.support.servers import ROOT


def test_every_test_that_the_promises_name_exists():
    named = set(re.findall(r"`(test_\w+)`", (ROOT / "docs" / "promises.md").read_text(encoding="utf-8")))
    code = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py"))

    assert len(named) > 20
    assert named - set(re.findall(r"^def (test_\w+)", code, re.MULTILINE)) == set()
