"""Server settings. Each is a flag of `storyfold serve` or an environment variable, such as STORYFOLD_PORT."""

from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, SecretStr, StringConstraints
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="STORYFOLD_", env_ignore_empty=True, hide_input_in_errors=True)

    db: str = Field(default_factory=lambda: str(user_data_path("storyfold", appauthor=False) / "storyfold.db"))
    host: str = "127.0.0.1"
    port: int = Field(default=8420, ge=0, le=65535)
    public_url: Annotated[str, StringConstraints(pattern=r"^https?://[^\s/?#]+(/[^\s?#]*)?$")] | None = None
    host_key: SecretStr | None = None
    max_rate: float = Field(default=50, ge=0)  # Commands a second, for each seat. 0 is no limit.
    max_import_mb: int = Field(default=1024, ge=1)
    idle_seconds: float = Field(default=600, gt=0)  # How long a campaign with no sockets stays in memory.
    backups: int = Field(default=10, ge=0)  # How many automatic backups are kept. 0 takes none.
