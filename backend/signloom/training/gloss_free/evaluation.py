"""Scoring a translator as it is served: a gloss-free model, or any other reader with the shipped writer."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from tqdm import tqdm

from signloom.adapters.gloss_free.reader import GlossFreeReader
from signloom.adapters.readers import load_reader
from signloom.core.clip import Clip, clip_of
from signloom.core.errors import InputError
from signloom.core.reading import Reading
from signloom.glossary.glossary import Glossary
from signloom.language.writer import Writer
from signloom.recognition.reader import LandmarkReader
from signloom.tracking.tracker import Tracker
from signloom.training.corpora.recording import Recording
from signloom.training.gloss_free.calibration import is_right, plain
from signloom.training.gloss_free.options import Options
from signloom.training.gloss_free.sentences import rows_of
from signloom.training.recipes import Exam, Results
from signloom.training.sampling import evenly
from signloom.training.scores import Answers, Measure, difference, sureness

MEASURES: tuple[Measure, ...] = ("BLEU-4", "chrF", "ROUGE-L")
SHORTLIST, JUDGES = 20, 1000  # so many sentences are tried as the single answer, each on at most so many
NOT_SIGNING = "not-signing"
Guesser = Callable[[Clip], list[Reading]]


def evaluate(exam: Exam) -> Results:
    """The scores are those of the best guesses. What is shown as sure is given beside them."""
    options, corpus = Options.model_validate(exam.recipe.options), exam.corpus
    rows, title = rows_of(corpus, options.data_set), f"{options.data_set} {exam.split}"
    train, val = ([plain(row["text"]) for row in rows if row["split"] == split] for split in ("train", "val"))
    guess, needs_pictures = _guesser(exam)
    clips = _clips(exam, options.data_set, needs_pictures)
    texts, passages, started = [], [], time.process_time()
    for text, clip in tqdm(clips, unit="clip", disable=None):
        texts.append(text)
        passages.append(guess(clip))
    if not texts:
        raise InputError(f"{options.data_set} has no {exam.split} clip.")
    timing = {"CPU ms a clip": 1000 * (time.process_time() - started) / len(texts)}
    known, said = set(train), [" ".join(each.text for each in passage) for passage in passages]
    ours = Answers(
        [*map(plain, texts)], [*map(plain, said)], MEASURES, [plain(text) in known for text in texts]
    )
    right = [*map(is_right, texts, said)]
    figures = timing | {"right, word for word": sum(right)} | sureness(right, passages)
    single = _against_one_sentence(title, ours, train, val)
    return {title: replace(ours, figures=figures), **single, **_not_signing(exam, guess)}


def best_single_sentence(candidates: Sequence[str], references: Sequence[str], measure: Measure) -> str:
    """The one that scores best as the answer to all `references`.

    Only a shortlist is scored: those whose pairs of words are commonest, for their length.
    """
    pairs = Counter(pair for text in references for pair in set(pairwise(text.split())))
    usual = fmean(len(text.split()) for text in references)

    def promise(text: str) -> float:
        return sum(pairs[pair] for pair in set(pairwise(text.split()))) / max(len(text.split()), usual)

    judges = evenly(references, JUDGES)
    shortlist = sorted(dict.fromkeys(candidates), key=promise, reverse=True)[:SHORTLIST]
    return max(shortlist, key=lambda text: Answers(judges, [text] * len(judges)).score(measure))


def _guesser(exam: Exam) -> tuple[Guesser, bool]:
    """What reads a clip, with text even where it is unsure, and whether that needs the pictures."""
    reader = load_reader(exam.model, Glossary())
    if isinstance(reader, GlossFreeReader):
        return lambda clip: list(reader.guess(clip, "sentence")), reader.ensemble.settings.images is not None
    writer = Writer()

    def cascade(clip: Clip) -> list[Reading]:
        signed = (each for each in reader.read(clip, "sentence") if each.gloss)
        return [replace(each, text=writer.english(each.gloss, each.face)) for each in signed]

    return cascade, not isinstance(reader, LandmarkReader)


def _clips(exam: Exam, name: str, pictures: bool) -> Iterator[tuple[str, Clip]]:
    if pictures:
        recordings = [each for each in exam.corpus.videos(name) if each.split == exam.split]
        return zip((each.text for each in recordings), _tracked(recordings), strict=True)
    return ((take.row["text"], clip_of(take.animation)) for take in exam.corpus.takes(name, exam.split))


def _tracked(recordings: Iterable[Recording]) -> Iterator[Clip]:
    tracker = Tracker()
    return (tracker.clip(each.seconds(), each.frames) for each in recordings)


def _against_one_sentence(title: str, ours: Answers, train: list[str], val: list[str]) -> Results:
    """Each measure has its own best sentence."""
    figures: dict[str, float | str] = {}
    for measure in ("BLEU-4", "chrF"):
        sentence = best_single_sentence(train, train + val, measure)
        theirs = Answers(ours.references, [sentence] * len(ours.references), [measure])
        gain = difference(replace(ours, measures=[measure]), theirs)[measure]
        figures |= {f"sentence for {measure}": sentence, measure: theirs.score(measure)}
        figures[f"the model's gain in {measure}"] = str(gain)
    return {f"{title}, always the best single training sentence": figures}


def _not_signing(exam: Exam, guess: Guesser) -> Results:
    """Only to report, so not beside val."""
    videos = sorted((exam.corpus.root / NOT_SIGNING).glob("*.mp4")) if exam.split == "test" else []
    if not videos:
        return {}
    passages = [guess(clip) for clip in _tracked(Recording({}, path) for path in videos)]
    shown = sum(each.status == "ok" for passage in passages for each in passage)
    silent = sum(not passage for passage in passages)
    return {NOT_SIGNING: {"clips": len(videos), "sentences shown": shown, "clips with no_signing": silent}}
