import re

from tests.projections.recap.golden import FOLDER, recaps


def test_the_samples_and_the_sessions_played_by_voice_read_as_their_golden_files_do():
    fresh = recaps()

    assert {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")} == fresh.keys()
    for path, text in fresh.items():
        assert text == (FOLDER / path).read_text(encoding="utf-8"), f"{path} has changed: see golden.py"


def test_the_readme_shows_a_real_brief():
    brief = (FOLDER / "the-winter-post" / "session-1-brief.md").read_text(encoding="utf-8")
    quoted = (f"> {line}".rstrip() for line in re.sub(r"(?m)^#+ (.*)", r"**\1**", brief).splitlines())

    assert "\n".join(quoted) in (FOLDER.parents[1] / "README.md").read_text(encoding="utf-8")
