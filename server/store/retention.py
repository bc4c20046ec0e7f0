"""Where backups are, their names, and which to keep. Their order is by serial number, since a clock can go back."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

DAYS_KEPT = 7
WEEKS_KEPT = 4

_TIME = "%Y-%m-%dT%H%M%S.%f"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d)T[\d.]+(?:-(\d+))?-\w+\.db")  # Format 1's have no serial number.


class Backup(NamedTuple):
    serial: int
    path: Path
    day: date


class Listed(NamedTuple):
    at: datetime
    occasion: str
    path: Path


def folder_of(store: Path) -> Path:
    return store.with_name(f"{store.name}.backups")


def listed(folder: Path) -> list[Listed]:
    """Of every occasion, newest first."""
    found = []
    for path in folder.glob("*.db"):
        with suppress(ValueError):
            at = datetime.strptime(path.name[:24], _TIME).replace(tzinfo=UTC)
            found.append(Listed(at, path.stem.rpartition("-")[2], path))
    return sorted(found, reverse=True)


def newest_first(folder: Path, occasion: str) -> list[Backup]:
    names = ((path, _NAME.fullmatch(path.name)) for path in folder.glob(f"*-{occasion}.db"))
    return sorted((Backup(int(m[2] or 0), path, date.fromisoformat(m[1])) for path, m in names if m), reverse=True)


def next_path(folder: Path, occasion: str) -> Path:
    serial = max((backup.serial for backup in newest_first(folder, occasion)), default=0) + 1
    return folder / f"{datetime.now(UTC):{_TIME}}-{serial}-{occasion}.db"


def expired(backups: list[Backup], latest: int) -> list[Path]:
    """All but the latest few, and the last of each of the latest days and weeks that have any."""
    kept = {*backups[:latest], *_last_of_each(backups, lambda day: day)[:DAYS_KEPT]}
    kept.update(_last_of_each(backups, lambda day: day.isocalendar()[:2])[:WEEKS_KEPT])
    return [backup.path for backup in backups if backup not in kept]


def _last_of_each(backups: list[Backup], period: Callable[[date], Hashable]) -> list[Backup]:
    return sorted({period(backup.day): backup for backup in reversed(backups)}.values(), reverse=True)
