"""The manual names all that is public, and what it names exists."""

import ast
import importlib
import re

import pytest
import typer

from projections.games import GAMES
from server.api.app import create_app
from server.cli import app
from tests.support.servers import ROOT, cli

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
README = ROOT / "README.md"


def text_of(path):
    return (ROOT / "docs" / path).read_text(encoding="utf-8")


def prose_of(path):
    return re.sub(r"^```.*?^```", "", text_of(path), flags=re.DOTALL | re.MULTILINE)


def links_in(path):
    """Each file that a page links to, with the anchor."""
    outside_code = re.sub(r"`[^`\n]+`", "", prose_of(path))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", outside_code)
    links += [(source, "") for source in re.findall(r'<img src="(.*?)"', outside_code)]
    return [((path.parent / target).resolve() if target else path, anchor) for target, anchor in links]


def anchors_in(path):
    headings = re.findall(r"^#+ (.*)", prose_of(path), re.MULTILINE)
    return [re.sub(r"\]\(.*\)|[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def sources(*folders):
    ours = (path for folder in folders for path in (ROOT / folder).rglob("*") if "node_modules" not in path.parts)
    paths = (path for path in ours if path.suffix in (".py", ".js"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_lists_every_command_with_its_fields(game):
    for name, command in GAMES[game].rules.commands.items():
        fields = (
            f"`{key}{'' if field.is_required() else '?'}`"
            for key, field in command.model_fields.items()
            if key not in ("type", "old_notation")
        )
        assert name == "create_campaign" or f"| `{name}` | {', '.join(fields)} |" in text_of("client/commands.md")


def test_the_manual_lists_every_route():
    code = " ".join(re.findall(r"`([^`\n]+)`", prose_of("client/http.md")))
    for path in create_app().openapi()["paths"]:
        parts = path.removeprefix("/api/campaigns/{campaign_id}/").split("/")
        pattern = "/".join("[A-Z]+" if "{" in part else re.escape(part) for part in parts)
        assert re.search(rf"[ /]{pattern.lstrip('/')}[ ?]", code), path


def test_the_manual_lists_every_command_of_the_program():
    for name in typer.main.get_command(app).commands:
        assert re.search(rf"`{name}[` ]", text_of("host/cli.md")), name


def test_the_public_python_names_exist_and_cover_the_example_game():
    public = set()
    for module, names in re.findall(r"^\| `([\w.]+)` \| (.*)", text_of("code/adding-a-game.md"), re.MULTILINE):
        for name in re.findall(r"`(\w+)`", names):
            assert hasattr(importlib.import_module(module), name), name
            public |= {f"{module}.{name}", module}
    files = (path for path in (ROOT / "tests" / "third_game").glob("*.py") if not path.name.startswith("test_"))
    imports = (node for path in files for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.ImportFrom))
    used = {f"{node.module}.{each.name}" for node in imports for each in node.names}

    assert {name for name in used if name.startswith(("domain", "projections", "server"))} - public == set()


def test_the_program_has_the_version_of_the_changelogs_latest_release():
    latest = re.search(r"Version ([\d.]+),", text_of("../CHANGELOG.md"))[1]

    assert cli("--version").stdout == f"storyfold {latest}\n"


def test_the_readme_lists_every_page():
    assert set(MANUAL) - {target for target, _ in links_in(README)} == set()


@pytest.mark.parametrize(
    "path", [README, ROOT / "fixtures" / "README.md", *MANUAL], ids=lambda path: str(path.relative_to(ROOT))
)
def test_links_lead_to_a_file_and_a_heading(path):
    for target, anchor in links_in(path):
        assert target.exists(), target
        assert not anchor or anchor in anchors_in(target), anchor


def test_the_pages_that_the_code_names_exist():
    named = set(re.findall(r"docs/[\w/-]+\.md", sources("domain", "projections", "server", "tests")))

    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_no_message_names_a_file_that_an_installed_copy_lacks():
    """Comments may, and so may the docstrings of modules, which no schema or help text repeats."""
    said = []
    for path in (path for room in ("domain", "projections", "server") for path in (ROOT / room).rglob("*.py")):
        module = ast.parse(path.read_bytes())
        nodes = (node for each in module.body[bool(ast.get_docstring(module)) :] for node in ast.walk(each))
        said += (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
    for path in (path for path in (ROOT / "server").rglob("*") if path.suffix in (".js", ".html")):
        said += (line for line in text_of(path).splitlines() if not re.match(r"\s*(//|/?\*)", line))
    pages = "|".join(re.escape(path.name) for path in (*MANUAL, *ROOT.glob("*.md")))

    assert [text[:200] for text in said if re.search(rf"docs/|{pages}|Storyfold['’]s folder|'\.\[", text)] == []


def test_the_files_that_the_manual_names_exist():
    manual = "\n".join(map(prose_of, MANUAL))
    named = set(re.findall(r"`((?:domain|projections|server|tests)/[a-z_/.]*)`", manual))

    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_recap_that_the_manual_quotes_is_one_that_storyfold_writes():
    brief = (ROOT / "fixtures/recaps/the-winter-post/session-1-brief.md").read_text(encoding="utf-8")
    quoted = re.findall(r"^> [*-]* ?(.+?)\**$", text_of("run/recaps.md"), re.MULTILINE)

    assert quoted
    assert [line for line in quoted if line not in brief] == []


def test_the_buttons_that_the_manual_names_are_on_a_screen():
    """A capitalised name in bold is a button or a heading on the page, unless it opens a paragraph or an item."""
    pages = "\n\n".join(prose_of(path) for path in MANUAL if path.parent.name in ("play", "run"))
    prose = re.sub(r"`.*?`|(\n\n|\n- |\n\d\. |\n> )\*\*.*?\*\*", "", pages)
    named = {name for bold in re.findall(r"\*\*(.+?)\*\*", prose) if bold[0].isupper() for name in bold.split(" → ")}
    screens = sources("server/web", "domain")  # The rules label their own options.

    assert len(named) > 40
    assert [name for name in named if not re.search(rf'["`>]\s*(\$\{{.*?\}} )?{re.escape(name)}', screens)] == []
