"""Sound files to English. The model is fetched and loaded when it is first needed."""

import threading
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, Literal

from signloom.core.errors import UnavailableError

if TYPE_CHECKING:
    from signloom.language.speech.transcriber import Transcriber

DEFAULT_MODEL = "openai/whisper-base"


@dataclass(frozen=True)
class Readiness:
    state: Literal["idle", "downloading", "loading", "ready"] = "idle"
    done: int = 0  # bytes, while downloading
    total: int = 0


class Listener:
    """Safe to share between threads. Calls that come during the download wait for it."""

    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        """`model` is a Whisper's name on Hugging Face, or a folder."""
        self.model = model
        self.readiness = Readiness()
        self._transcriber: Transcriber | None = None
        self._loading = threading.Lock()

    def hear(self, file: IO[bytes]) -> str:
        """The English that is spoken in a seekable sound or video file. Silence gives no words."""
        from signloom.language.speech import acoustics
        from signloom.media.audio import samples

        pieces = filter(acoustics.has_syllables, acoustics.windows(samples(file, acoustics.RATE)))
        return " ".join(filter(None, (self.prepare().transcribe(piece) for piece in pieces)))

    def prepare(self) -> "Transcriber":
        with self._loading:
            try:
                self._transcriber = self._transcriber or self._load()
            finally:
                self.readiness = Readiness("ready" if self._transcriber else "idle")
            return self._transcriber

    def _load(self) -> "Transcriber":
        from safetensors import SafetensorError

        from signloom.language.speech.download import find
        from signloom.language.speech.transcriber import Transcriber

        def downloading(done: int, total: int) -> None:
            # The hub's client may count the same download twice, as received and as written.
            self.readiness = Readiness("downloading", max(done, self.readiness.done), total)

        files = find(self.model, downloading)
        self.readiness = Readiness("loading")
        try:
            return Transcriber(files)
        except (KeyError, TypeError, ValueError, SafetensorError) as error:
            raise UnavailableError(
                "The speech model is damaged, or is not a Whisper in Hugging Face's format."
            ) from error
