"""What an admin can set. `signloom serve` has a flag and a variable for each."""

from dataclasses import dataclass, field
from pathlib import Path

from signloom.core.limits import MAX_REQUESTS_A_MINUTE
from signloom.language.speech.listener import DEFAULT_MODEL


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    recogniser: Path | None = None
    gloss_model: str | None = None
    english_model: str | None = None
    speech_model: str = DEFAULT_MODEL
    admin_key: str | None = field(default=None, repr=False)
    database_url: str | None = field(default=None, repr=False)
    require_key: bool = False
    count_spelled: bool = False
    rate_limit: int = MAX_REQUESTS_A_MINUTE  # 0 is none
    proxies: int = 0  # whose X-Forwarded-For is believed
    public_url: str | None = None
    lan_url: str | None = None  # where phones reach it, under --lan
