"""Server settings. Each is a flag of `storyfold serve` or an environment variable, such as STORYFOLD_PORT."""

from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, StringConstraints
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _as_browsers_write_it(url: str) -> str:
    """In lower case, in ASCII and without a default port, so that it can be compared with an Origin."""
    return str(HttpUrl(url)).rstrip("/")


def _fit_for_a_header(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text and text.isascii() and text.isprintable()):
        raise ValueError("it must be of ASCII letters, digits and punctuation")
    return SecretStr(text)


_BaseUrl = Annotated[
    str, StringConstraints(pattern=r"^(?i:https?)://[^\s/?#@]+(/[^\s?#]*)?$"), AfterValidator(_as_browsers_write_it)
]
_Origin = Annotated[
    str, StringConstraints(pattern=r"^(?i:https?)://[^\s/?#@]+/?$"), AfterValidator(_as_browsers_write_it)
]


def _listed(text: object) -> object:
    return text.replace(",", " ").split() if isinstance(text, str) else text


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STORYFOLD_", env_ignore_empty=True, hide_input_in_errors=True)

    db: str = Field(default_factory=lambda: str(user_data_path("storyfold", appauthor=False) / "storyfold.db"))
    host: str = "127.0.0.1"
    port: int = Field(default=8420, ge=0, le=65535)
    public_url: _BaseUrl | None = None
    host_key: Annotated[SecretStr, AfterValidator(_fit_for_a_header)] | None = None
    max_rate: float = Field(default=50, ge=0, allow_inf_nan=False)  # Commands a second for a seat. 0 is no limit.
    max_import_mb: int = Field(default=1024, ge=1)
    idle_seconds: float = Field(default=600, gt=0)  # How long a campaign with no sockets stays in memory.
    backups: int = Field(default=10, ge=0)  # How many automatic backups are kept. 0 takes none.
    backup_minutes: float = Field(default=10, gt=0, allow_inf_nan=False)  # From a change until it is backed up.
    notify_origins: Annotated[tuple[_Origin, ...], NoDecode, BeforeValidator(_listed)] = ()
    writer_url: _BaseUrl | None = None
    writer_model: str = ""
    writer_key: Annotated[SecretStr, AfterValidator(_fit_for_a_header)] | None = None
    writer_context: int = Field(default=4_096, ge=1_024)  # Tokens.
    writer_seconds: float = Field(default=180, gt=0, allow_inf_nan=False)
