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


class Listed(NamedTuple):
    at: datetime
    occasion: str
    path: Path

    @property
    def serial(self) -> int:
        """Format 1's have none."""
        return int(found[1]) if (found := re.fullmatch(r"-(\d+)-\w+", self.path.stem[24:])) else 0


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


def newest_first(folder: Path, occasion: str) -> list[Listed]:
    """Of one occasion, by serial number."""
    return sorted((each for each in listed(folder) if each.occasion == occasion), key=lambda each: -each.serial)


def next_path(folder: Path, occasion: str) -> Path:
    serial = max((backup.serial for backup in newest_first(folder, occasion)), default=0) + 1
    return folder / f"{datetime.now(UTC):{_TIME}}-{serial}-{occasion}.db"


def expired(backups: list[Listed], latest: int) -> list[Path]:
    """All but the latest few, and the last of each of the latest days and weeks that have any."""
    kept = {*backups[:latest], *_last_of_each(backups, lambda day: day)[:DAYS_KEPT]}
    kept.update(_last_of_each(backups, lambda day: day.isocalendar()[:2])[:WEEKS_KEPT])
    return [backup.path for backup in backups if backup not in kept]


def _last_of_each(backups: list[Listed], period: Callable[[date], Hashable]) -> list[Listed]:
    last = {period(backup.at.date()): backup for backup in reversed(backups)}.values()
    return [backup for backup in backups if backup in last]
