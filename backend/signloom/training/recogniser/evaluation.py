"""Scoring the recogniser as it is served."""

from collections.abc import Sequence
from pathlib import Path

import jiwer
import numpy as np
from tqdm import tqdm

from signloom.core.reading import Reading
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import same_sign_groups
from signloom.media.decode import Video
from signloom.recognition.model import Model
from signloom.recognition.reader import LandmarkReader
from signloom.recognition.recogniser import Recogniser
from signloom.tracking.tracker import Tracker
from signloom.training.corpus import Corpus, Take
from signloom.training.recipes import Scores
from signloom.training.recogniser.calibration import cosines_of, strangers


def evaluate(folder: Path, corpus: Corpus, split: str) -> Scores:
    recogniser = Recogniser(Glossary(), folder)
    model, wlasl = recogniser.model, corpus.wlasl(split)
    common = {row["gloss"] for row in corpus.table("wlasl-hands/clips.tsv", "rank") if int(row["rank"]) < 100}
    known, unknown = strangers(corpus, split)
    scores = {
        f"WLASL2000 {split}": _naming(model, wlasl, model.glosses),
        f"WLASL100 {split}": _naming(model, [take for take in wlasl if take.gloss in common], sorted(common)),
        f"ASL Citizen {split}": _naming(model, known, model.glosses) | _sureness(recogniser, known),
        "ASL Citizen unknown signs": {
            "clips": len(unknown),
            "shown as sure": _sureness(recogniser, unknown)["shown as sure"],
        },
    }
    return scores | (_videos(recogniser, corpus) if split == "test" else {})


def _naming(model: Model, takes: Sequence[Take], among: Sequence[str]) -> dict[str, float]:
    """Top-1 and top-5 by exact label and by same-sign group. A take with no hands counts as wrong."""
    cosines = cosines_of(model, takes)[:, [model.glosses.index(gloss) for gloss in among]]
    best = np.argsort(-cosines, axis=1)[:, :5]
    truth = [take.gloss for take in takes]
    scores: dict[str, float] = {"clips": len(takes)}
    for suffix, label in (("", list), (" by group", same_sign_groups)):
        hits = (np.array(label(among))[best] == np.array(label(truth))[:, None]) & cosines.any(
            axis=1, keepdims=True
        )
        scores |= {f"top-{k}{suffix}": _percent(hits[:, :k].any(axis=1)) for k in (1, 5)}
    return scores


def _sureness(recogniser: Recogniser, takes: Sequence[Take]) -> dict[str, float]:
    readings = [recogniser.read(take.animation, "word") for take in takes]
    right = [
        same_sign_groups(reading.gloss) == same_sign_groups([take.gloss])
        for take, reading in zip(takes, readings, strict=True)
        if reading.status == "ok"
    ]
    return {
        "shown as sure": _percent([reading.status == "ok" for reading in readings]),
        "right when sure": _percent(right),
    }


def _videos(recogniser: Recogniser, corpus: Corpus) -> Scores:
    """Sentence mode from video, with the tracker."""
    tracker, reader = Tracker(), LandmarkReader(recogniser)

    def read(paths: Sequence[Path]) -> list[list[Reading]]:
        passages = []
        for path in tqdm(paths, unit="video", leave=False):
            with path.open("rb") as file:
                video = Video(file)
                passages.append(list(reader.read(tracker.clip(video.seconds, video.frames), "sentence")))
        return passages

    rows = [
        row
        for row in corpus.table("aslearn/clips.tsv", "video", "kind", "gloss")
        if row["kind"] == "sentence"
    ]
    passages = read([corpus.root / "aslearn" / row["video"] for row in rows])
    truth = [" ".join(same_sign_groups(row["gloss"].split())) for row in rows]
    heard = [
        " ".join(same_sign_groups(gloss for each in passage for gloss in each.gloss)) for passage in passages
    ]
    shown = [bool(passage) and all(each.status == "ok" for each in passage) for passage in passages]
    scores: Scores = {
        "ASLearn sentences (development)": {
            "clips": len(rows),
            "gloss WER of best guesses": round(100 * jiwer.wer(truth, heard), 1),
            "gloss WER, unsure as wrong": round(
                100 * jiwer.wer(truth, [text * ok for text, ok in zip(heard, shown, strict=True)]), 1
            ),
            "shown as sure": _percent(shown),
        }
    }
    for name in ("how2sign", "not-signing"):
        passages = read(sorted((corpus.root / name).rglob("*.mp4")))
        sure = sum(each.status == "ok" for passage in passages for each in passage)
        scores[name] = {"clips": len(passages), "sentences shown as sure": sure}
    return scores


def _percent(hits: Sequence[bool] | np.ndarray) -> float:
    return round(100 * float(np.mean(hits)), 1) if len(hits) else 0.0
