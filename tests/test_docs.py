"""The manual names all that is public, and its links lead somewhere."""

import re

import pytest
import typer

from projections.games import GAMES
from server.api.app import create_app
from server.cli import app
from tests.support.servers import ROOT

PAGES = [ROOT / "README.md", ROOT / "fixtures" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_the_protocol_lists_every_command_with_its_fields(game):
    for name, command in GAMES[game].rules.commands.items():
        fields = (
            f"`{key}{'' if field.is_required() else '?'}`"
            for key, field in command.model_fields.items()
            if key != "type"
        )
        assert name == "create_campaign" or f"| `{name}` | {', '.join(fields)} |" in page("protocol.md")


def test_the_manual_lists_every_route():
    for path in create_app().openapi()["paths"]:
        last = [part for part in path.split("/") if "{" not in part][-1]
        assert re.search(rf"[/ `]{last}\b", page("http.md") + page("recaps.md")), path


def test_the_manual_lists_every_command_of_the_program():
    for name in typer.main.get_command(app).commands:
        assert re.search(rf"`{name}[` ]", page("cli.md")), name


def test_the_readme_lists_every_page():
    assert set(re.findall(r"\(docs/([\w-]+\.md)\)", PAGES[0].read_text(encoding="utf-8"))) == {
        p.name for p in PAGES[2:]
    }


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_a_file_and_a_heading(path):
    outside_code = re.sub(r"`[^`\n]+`", "", path.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)#?([\w-]*)\)", outside_code):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
