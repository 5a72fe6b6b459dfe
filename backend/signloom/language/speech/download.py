"""Finding Whisper's files: in a folder, in the Hugging Face cache, or on the hub."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tqdm import tqdm

from signloom.core.errors import UnavailableError

WEIGHTS = "model.safetensors"
FILES = ("config.json", "generation_config.json", "tokenizer.json", WEIGHTS)


def find(model: str, progress: Callable[[int, int], None]) -> dict[str, Path]:
    """Each of FILES. `progress` is told the bytes done and in all. Cached files need no hub."""
    if not Path(model).is_dir():
        return {name: _from_hub(model, name, progress) for name in FILES}
    if missing := [name for name in FILES if not Path(model, name).is_file()]:
        raise UnavailableError(f"The speech model's folder has no {', '.join(missing)}.")
    return {name: Path(model, name) for name in FILES}


def _from_hub(model: str, name: str, progress: Callable[[int, int], None]) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    class Bar(tqdm):  # type: ignore[type-arg]
        """Drawn on a terminal only, and counted everywhere."""

        def __init__(self, **options: Any) -> None:
            options.update(disable=None if name == WEIGHTS else True, leave=False)
            super().__init__(**options)
            self.done = self.n

        def update(self, n: float = 1) -> None:
            super().update(n)
            self.done += n
            if name == WEIGHTS:
                progress(int(self.done), int(self.total or 0))

    try:
        cached = try_to_load_from_cache(model, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(model, name, tqdm_class=Bar))
    except Exception as error:  # the hub, its HTTP client and its transfer library share no error class
        raise UnavailableError(
            f"The speech model {model} could not be downloaded from huggingface.co. "
            "Check the name and the server's connection, or give --speech-model a folder that holds it."
        ) from error
