"""Scores of a served model on a video data set, whichever kind of model it is."""

import time
from collections.abc import Sequence

from tqdm import tqdm

from signloom.adapters.readers import load_reader
from signloom.core.clip import Clip
from signloom.core.reading import Mode, Reading
from signloom.glossary.glossary import Glossary
from signloom.recognition.labels import label_of
from signloom.training.recipes import Exam
from signloom.training.scores import Answers, sureness
from signloom.training.video.library import Library
from signloom.training.video.task import Sentence, gloss_of, top_scores

Passage = list[Reading]


def single_signs(exam: Exam, library: Library) -> Answers:
    """A model that knows more signs than the exam has is scored on those of its best ten that are in it."""
    recordings, known = library.split(exam.split), set(map(label_of, library.glosses))
    passages, timing = _read(exam, [library.clip(each) for each in recordings], "word")
    guesses = [
        [
            label
            for sign in reading.signs
            for each in sign.candidates
            if (label := label_of(each.gloss)) in known
        ]
        for (reading,) in passages
    ]
    golds = [label_of(each.gloss) for each in recordings]
    figures = top_scores(golds, guesses) | _sureness(golds, passages) | timing
    return Answers(golds, [" ".join(best[:1]) for best in guesses], ["accuracy"], figures=figures)


def sentences(
    exam: Exam, signed: Sequence[Sentence], clips: Sequence[Clip], learned: Sequence[Sentence]
) -> Answers:
    passages, timing = _read(exam, clips, "sentence")
    golds, seen = [_labels(gloss_of(each).split()) for each in signed], set(map(gloss_of, learned))
    figures = {"signs": sum(len(gold.split()) for gold in golds)} | _sureness(golds, passages) | timing
    is_seen = [gloss_of(each) in seen for each in signed] if learned else None
    return Answers(golds, [*map(_said, passages)], ["WER"], is_seen, figures)


def _read(exam: Exam, clips: Sequence[Clip], mode: Mode) -> tuple[list[Passage], dict[str, float]]:
    """The time is that of the whole reading: decoding, tracking and the network."""
    reader, started = load_reader(exam.model, Glossary()), time.process_time()
    passages = [list(reader.read(clip, mode)) for clip in tqdm(clips, unit="clip", mininterval=2)]
    return passages, {"CPU seconds a clip": (time.process_time() - started) / len(clips)}


def _sureness(golds: Sequence[str], passages: Sequence[Passage]) -> dict[str, float]:
    return sureness(Answers(golds, [*map(_said, passages)]).right, passages)


def _said(passage: Passage) -> str:
    return _labels([gloss for reading in passage for gloss in reading.gloss])


def _labels(gloss: Sequence[str]) -> str:
    return " ".join(map(label_of, gloss))
