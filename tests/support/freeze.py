"""Freeze the samples in the current format: `python -m tests.support.freeze`. It overwrites nothing."""

import json
import tempfile
from pathlib import Path

from domain.callers import HOST
from projections.view.table import view_of
from server.campaigns import samples
from server.campaigns.archive.writing import full_archive
from server.queries.reader import Reader
from server.store import backups
from server.store.schema import current_format
from server.store.store import Store

FIXTURES = samples.FOLDER.parent


# What the samples have no use for is played after them, so that every command of every game is frozen.
_VETERAN = {"type": "enter_veteran", "name": "Old Hand"}
EPILOGUES = {
    "generators": [
        _VETERAN | {"generator": "I finish", "traits": [{"name": "wary"}], "supply": 4, "injuries": ["a limp"]},
        _VETERAN | {"generator": "I wait", "traits": [], "supply": 0, "generator_state": "deleted"},
    ],
    "drives": [_VETERAN | {"drives": [{"text": "Get home", "accomplished": True}], "abilities": ["Maps", "Knots"]}],
    "freeform": [
        _VETERAN,
        {"type": "record_death", "character": "$latest", "how": "of old age"},
        _VETERAN,
        {"type": "retire_character", "character": "$latest"},
    ],
}


def freeze(sample, folder):
    epilogue = [samples.Move(by=sample.gm, do=command, **{"as": "latest"}) for command in EPILOGUES[sample.game]]
    sample = sample.model_copy(update={"moves": sample.moves + epilogue})
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, Store(str(Path(scratch, "store.db"))) as store:
        made = samples.play(store, sample)
        log, reader = made.log, Reader(made.now, HOST)
        places = [*range(40, made.now.seq, 40), made.now.seq]
        expected = {
            "id": log.id,
            "gm_key": made.links("")[0]["key"],
            "events": made.head.seq,
            "hash": made.head.hash,
            "views": {then.now.seq: view_of(then.now.game, then.now.campaign) for then in map(reader.at, places)},
        }
        (folder / "views.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
        (folder / "archive.jsonl").write_bytes(b"".join(full_archive(log, made.head)))
        backups.copy(store.database, folder / "store.db")


if __name__ == "__main__":
    for name, sample in samples.samples().items():
        if not (folder := FIXTURES / f"format-{current_format()}" / name).exists():
            freeze(sample, folder)
            print(f"Froze {folder.relative_to(FIXTURES.parent)}")
