from tests.projections.recap.golden import FOLDER, recaps


def test_the_samples_and_the_sessions_played_by_voice_read_as_their_golden_files_do():
    fresh = recaps()

    assert {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")} == fresh.keys()
    for path, text in fresh.items():
        assert text == (FOLDER / path).read_text(encoding="utf-8"), f"{path} has changed: see golden.py"
