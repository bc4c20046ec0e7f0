import re

from tests.support.servers import ROOT

TEST = r"`(test_\w+)`"


def test_every_promise_names_a_test():
    page = (ROOT / "docs" / "host" / "promises.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (?!Promise ).*", page.partition("## What is not promised")[0], re.MULTILINE)

    assert len(rows) > 20
    assert [row for row in rows if not re.search(TEST, row)] == []


def test_every_test_that_the_manual_names_exists():
    manual = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md"))
    code = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests").rglob("test_*.py"))

    assert set(re.findall(TEST, manual)) - set(re.findall(r"^def (test_\w+)", code, re.MULTILINE)) == set()
