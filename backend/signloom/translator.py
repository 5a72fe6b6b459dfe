"""Both directions, composed. This is the Python API."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from signloom.core.animation import Animation
from signloom.core.clip import Clip, Progress, Reader, animation_of, clip_of
from signloom.core.errors import InputError
from signloom.core.gloss import Face, Glossing, TextGlosser
from signloom.core.limits import MAX_ANIMATION_BYTES
from signloom.core.paths import MODELS
from signloom.core.reading import Mode, Reading
from signloom.glossary.glossary import Glossary
from signloom.language.speech.listener import DEFAULT_MODEL, Listener
from signloom.signing.style import Style

if TYPE_CHECKING:
    from signloom.language.writer import EnglishWriter
    from signloom.recognition.recogniser import Recogniser, Trace
    from signloom.recognition.taught import Watch
    from signloom.signing.signer import Signer
    from signloom.tracking.tracker import Tracker

USUAL_STYLE = Style()


class Translator:
    """Safe to share between threads. Each stage, and its libraries, is loaded when it is first used."""

    def __init__(
        self,
        data_dir: Path | None = None,
        *,
        glossary: Glossary | None = None,
        recogniser: Path | None = None,
        gloss_model: str | None = None,
        english_model: str | None = None,
        speech_model: str = DEFAULT_MODEL,
    ) -> None:
        """The signs recorded in `data_dir`, or else those of `glossary`, lie over the starter signs.

        Each model is a folder that `signloom train` made. The last two may also be hub names.
        """
        self._recogniser_folder, self._gloss_model, self._english_model = (
            recogniser,
            gloss_model,
            english_model,
        )
        self.glossary = glossary or Glossary.at(data_dir)
        self.listener = Listener(speech_model)

    def hear(self, file: IO[bytes]) -> str:
        """The English spoken in a seekable sound file. `listener.hear` also accepts silence."""
        if not (text := self.listener.hear(file)):
            raise InputError("No speech was heard in the sound, so there is nothing to sign.")
        return text

    def gloss(self, text: str, *, spell: bool = False, edited: str | None = None) -> Glossing:
        """`spell` fingerspells every word. `edited` is the text's gloss as someone has rewritten it."""
        from signloom.language.typed import revise, spell_out

        glossing = spell_out(text) if spell else self._glosser.gloss(text)
        return glossing if edited is None else revise(edited, glossing, self.glossary.now())

    def describe(self, glossing: Glossing) -> dict[str, Any]:
        """A glossing as JSON, with what the glossary holds for each term."""
        now = self.glossary.now()
        signs = [asdict(token) | now.provenance(token.gloss) for token in glossing.tokens]
        return {"gloss": glossing.gloss, "signs": signs, "omitted": glossing.omitted}

    def sign(self, text: str | Glossing, style: Style = USUAL_STYLE) -> Animation:
        if not (tokens := (self.gloss(text) if isinstance(text, str) else text).tokens):
            raise InputError("The text holds no word that is signed.")
        return self._signer.perform(tokens, style)

    def word(self, term: str, variant: int = 1) -> Animation | None:
        """One term of a gloss. A recorded sign comes back as it was recorded."""
        now = self.glossary.now()
        variants = now.variants(name := now.resolve(term))
        if 1 <= variant <= len(variants) and (take := variants[variant - 1].take):
            return self.glossary.take(take.id)
        return self._signer.word(name, variant, now)

    def learn(self, watch: "Watch" = iter) -> None:
        """Teach the recogniser the newly recorded signs now, so that the next reading need not wait."""
        if self._recogniser:
            self._recogniser.taught.current(watch)

    def mark(self, file: IO[bytes], progress: Progress | None = None) -> Animation:
        """The hands, body and face in a video."""
        from signloom.media.decode import Video

        video = Video(file, progress)
        frames = max(round(video.seconds * video.fps), 1)
        animation = animation_of(self.tracker.track(video.frames()), video.fps, frames)
        return replace(animation, width=video.size[0], height=video.size[1])

    def open(self, file: IO[bytes], progress: Progress | None = None) -> Clip:
        """A video or an animation, whichever the seekable `file` holds."""
        from signloom.core.unpack import is_animation, unpack
        from signloom.media.decode import Video

        file.seek(0)
        if is_animation(file.read(1)):
            file.seek(0)
            return clip_of(unpack(file.read(MAX_ANIMATION_BYTES + 1)))
        video = Video(file, progress)
        return self.tracker.clip(video.seconds, video.frames)

    def read(self, clip: Clip, mode: Mode = "sentence") -> Iterator[Reading]:
        """Each sentence as it ends, with English where the reading is sure."""
        for reading in self._reader.read(clip, mode):
            if reading.status == "ok" and reading.phase != "signing" and not reading.text:
                reading = replace(reading, text=self.english(reading.gloss, reading.face))
            yield reading

    def trace(self, animation: Animation) -> "Trace | None":
        """The recogniser's working for one utterance. Only a landmark recogniser shows it."""
        return self._recogniser.trace(animation) if self._recogniser else None

    def english(self, gloss: Sequence[str], face: Sequence[Face] = ()) -> str:
        from signloom.language.passage import in_signers_words

        return self._writer.english(in_signers_words(gloss, self.glossary.now()), face)

    def warm_up(self) -> None:
        """Load and try every stage now, so that no request waits for one."""
        with ThreadPoolExecutor() as pool:  # the runtime compiles the tracker's networks without the GIL
            tracker = pool.submit(lambda: self.tracker)
            self.english(self.gloss("Hello, how are you?").gloss)
            signed = self.sign(self.gloss("Hi", spell=True))
            if self._recogniser:  # not a whole reading, which would first learn every new take
                self._recogniser.model.embed_take(signed)
        tracker.result()

    @cached_property
    def tracker(self) -> "Tracker":
        from signloom.tracking.tracker import Tracker

        return Tracker()

    @cached_property
    def _reader(self) -> Reader:
        from signloom.adapters.readers import load_reader

        return load_reader(Path(self._recogniser_folder or MODELS / "recogniser"), self.glossary)

    @property
    def _recogniser(self) -> "Recogniser | None":
        from signloom.recognition.reader import LandmarkReader

        return self._reader.recogniser if isinstance(self._reader, LandmarkReader) else None

    @cached_property
    def _glosser(self) -> TextGlosser:
        if self._gloss_model is not None:
            from signloom.adapters.glossers import load_glosser

            return load_glosser(self._gloss_model, self.glossary)
        from signloom.language.glosser import Glosser

        return Glosser(self.glossary)

    @cached_property
    def _signer(self) -> "Signer":
        from signloom.signing.signer import Signer

        return Signer(self.glossary)

    @cached_property
    def _writer(self) -> "EnglishWriter":
        from signloom.language.writer import Writer

        if self._english_model is None:
            return Writer()
        from signloom.adapters.writers import load_writer

        return load_writer(self._english_model)
