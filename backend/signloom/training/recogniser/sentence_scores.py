"""Scores in sentence mode, through the same reader that serves uploads."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import jiwer
from tqdm import tqdm

from signloom.core.clip import Clip, clip_of
from signloom.core.gloss import SPELLED_PREFIX
from signloom.core.reading import Reading
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import same_sign_groups
from signloom.language.glosser import Glosser
from signloom.language.writer import Writer
from signloom.media.decode import Video
from signloom.recognition.labels import label_of
from signloom.recognition.reader import LandmarkReader
from signloom.recognition.recogniser import Recogniser
from signloom.signing.signer import Signer
from signloom.tracking.tracker import Tracker
from signloom.training.corpus import Corpus
from signloom.training.recipes import Scores
from signloom.training.recogniser.sequences import texts
from signloom.training.recogniser.sign_scores import percent
from signloom.training.recogniser.takes import medasl_labels
from signloom.training.scores import Answers

FIGURE_SENTENCES = 200
POINTS = dict.fromkeys(("HE", "SHE", "IT"), "HE/SHE/IT")
Passage = list[Reading]


def landmarks(recogniser: Recogniser, corpus: Corpus, split: str) -> Scores:
    glosser, signer, writer = Glosser(Glossary()), Signer(Glossary()), Writer()
    glossings = [
        each for text in texts(corpus, split, FIGURE_SENTENCES) if (each := glosser.gloss(text)).tokens
    ]
    figure = _read(recogniser, (clip_of(signer.perform(each.tokens)) for each in glossings))
    takes = [take for take in corpus.takes("medasl") if take.split == split]
    medasl, english = (
        _read(recogniser, (clip_of(take.animation) for take in takes)),
        [take.row["text"] for take in takes],
    )
    cascade: dict[str, float] = {}
    for name, statuses in (("", ("ok",)), (" of best guesses", ("ok", "unsure"))):
        written = [
            " ".join(
                writer.english(each.gloss, each.face) for each in passage if each.status in statuses
            ).lower()
            for passage in medasl
        ]
        for measure in ("BLEU-4", "ROUGE-L"):
            cascade[measure + name] = round(Answers(english, written).score(measure), 1)
    asked = [any("yes-no" in each.face for each in passage) for passage in medasl]
    polar = ["?" in take.gloss and not re.search(r"\b(WH[AEIOY]\w*|HOW)\b", take.gloss) for take in takes]
    cascade["yes-no questions seen as such"] = percent(
        [seen for seen, real in zip(asked, polar, strict=True) if real]
    )
    cascade["others seen as yes-no"] = percent(
        [seen for seen, real in zip(asked, polar, strict=True) if not real]
    )
    return {
        "Our own figure": gloss_errors([each.gloss for each in glossings], figure),
        f"MedASL {split}": gloss_errors([medasl_labels(take) for take in takes], medasl) | cascade,
    }


def videos(recogniser: Recogniser, corpus: Corpus) -> Scores:
    tracker, scores = Tracker(), {}

    def read(paths: Iterable[Path]) -> list[Passage]:
        def clips() -> Iterable[Clip]:
            for path in paths:
                with path.open("rb") as file:
                    video = Video(file)
                    yield tracker.clip(video.seconds, video.frames)

        return _read(recogniser, clips())

    rows = corpus.table("aslearn/clips.tsv", "video", "kind", "gloss")
    for kind, measure in (
        ("sentence", gloss_errors),
        ("spelled", letter_errors),
        ("number", exact),
        ("sign", exact),
    ):
        chosen = [row for row in rows if row["kind"] == kind]
        passages = read(corpus.root / "aslearn" / row["video"] for row in chosen)
        scores[f"ASLearn {kind} (development)"] = measure([row["gloss"].split() for row in chosen], passages)
    rows, writer = corpus.table("how2sign/clips.tsv", "video", "text"), Writer()
    passages = read(corpus.root / "how2sign" / row["video"] for row in rows)
    shown = [
        (writer.english(each.gloss, each.face), row["text"])
        for row, passage in zip(rows, passages, strict=True)
        for each in passage
        if each.status == "ok"
    ]
    found = [word in _content(reference) for text, reference in shown for word in _content(text)]
    scores["how2sign"] = {
        "clips": len(rows),
        "sentences shown": len(shown),
        "content words right": percent(found),
    }
    passages = read(sorted((corpus.root / "not-signing").rglob("*.mp4")))
    scores["not-signing"] = {
        "clips": len(passages),
        "sentences shown": sum(each.status == "ok" for passage in passages for each in passage),
        "clips with no_signing": sum(not passage for passage in passages),
    }
    return scores


def gloss_errors(truth: Sequence[Sequence[str]], passages: Sequence[Passage]) -> dict[str, float]:
    references = [" ".join(_signs(each)) for each in truth]
    return {
        "clips": len(truth),
        "shown as sure": percent([bool(_said(each, sure=True)) for each in passages]),
    } | {
        name: round(
            100 * jiwer.wer(references, [" ".join(_signs(_said(each, sure=sure))) for each in passages]), 1
        )
        for name, sure in (("gloss WER", True), ("gloss WER of best guesses", False))
    }


def letter_errors(truth: Sequence[Sequence[str]], passages: Sequence[Passage]) -> dict[str, float]:
    def letters(terms: Sequence[str]) -> str:
        return "".join(term.removeprefix(SPELLED_PREFIX) for term in terms)

    references = [letters(each) for each in truth]
    return {"clips": len(truth)} | {
        name: round(100 * jiwer.cer(references, [letters(_said(each, sure=sure)) for each in passages]), 1)
        for name, sure in (("character error", True), ("character error of best guesses", False))
    }


def exact(truth: Sequence[Sequence[str]], passages: Sequence[Passage]) -> dict[str, float]:
    pairs = list(zip(truth, passages, strict=True))
    return {
        "clips": len(truth),
        "shown as sure": percent([bool(_said(each, sure=True)) for each in passages]),
    } | {
        name: percent([_signs(terms) == _signs(_said(each, sure=sure)) for terms, each in pairs])
        for name, sure in (("right", True), ("best guess right", False))
    }


def _read(recogniser: Recogniser, clips: Iterable[Clip]) -> list[Passage]:
    reader = LandmarkReader(recogniser)
    return [
        list(reader.read(clip, "sentence")) for clip in tqdm(clips, unit="clip", leave=False, disable=None)
    ]


def _said(passage: Passage, *, sure: bool) -> list[str]:
    """With `sure`, a clip that is not wholly sure says nothing."""
    if sure and any(each.status != "ok" for each in passage):
        return []
    return [term for each in passage for term in each.gloss]


def _signs(terms: Sequence[str]) -> list[str]:
    """Terms that are one and the same sign come out alike."""
    labels = (term if term.startswith(SPELLED_PREFIX) else POINTS.get(term, label_of(term)) for term in terms)
    return same_sign_groups(labels)


def _content(text: str) -> set[str]:
    """Roughly: the stems of the words of three letters or more."""
    return {word[:4] for word in re.findall(r"[a-z]{3,}", text.lower())} - {"the", "and", "are", "you"}
