"""Records that are made for every event, and so must be cheap to make."""

from dataclasses import dataclass, field
from typing import TypeVar

from typing_extensions import dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: type[T]) -> type[T]:
    """A dataclass that mypy holds frozen. One that is frozen at run time takes four times as long to make."""
    return dataclass(slots=True)(cls)
