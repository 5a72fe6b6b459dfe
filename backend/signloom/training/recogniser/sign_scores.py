"""Scores on single signs."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from signloom.core.animation import Animation, Floats, Part, PartName
from signloom.glossary.inventory import same_sign_groups
from signloom.recognition.labels import label_of
from signloom.recognition.model import Model
from signloom.recognition.motion import left_handedness, motion_of
from signloom.recognition.recogniser import Recogniser
from signloom.recognition.vocabulary import Vocabulary
from signloom.training.corpus import Corpus, Take
from signloom.training.recipes import Scores
from signloom.training.recogniser.calibration import embeddings_of
from signloom.training.recogniser.options import Options
from signloom.training.recogniser.takes import strangers, withheld_signs

TAUGHT = 150  # new signs whose cost to the others is measured
OTHER_HAND: dict[PartName, PartName] = {"left_hand": "right_hand", "right_hand": "left_hand"}


def dictionaries(recogniser: Recogniser, corpus: Corpus, split: str) -> Scores:
    model, wlasl, (known, unknown) = recogniser.model, corpus.wlasl(split), strangers(corpus, split)
    vocabulary, embedded = Vocabulary(model), embeddings_of(model, known)
    common = [take for take in wlasl if int(take.row["rank"]) < 100]
    ranked = corpus.wlasl_rows()
    hundred = {label_of(row["gloss"]) for row in ranked if int(row["rank"]) < 100}
    new = [take for take in unknown if label_of(take.gloss) not in vocabulary.places][:TAUGHT]
    taught = Vocabulary(model, [take.gloss for take in new], embeddings_of(model, new))
    changed = {
        name: embeddings_of(model, [Take(take.row, change(take.animation)) for take in known])
        for name, change in (("mirrored", _mirrored), ("without the other hand", _one_handed))
    }
    return {
        f"WLASL2000 {split}": naming(vocabulary, embeddings_of(model, wlasl), wlasl),
        f"WLASL100 {split}": naming(vocabulary, embeddings_of(model, common), common, hundred),
        f"ASL Citizen {split}": naming(vocabulary, embedded, known) | _sureness(recogniser, known),
        **{f"ASL Citizen {split}, {name}": naming(vocabulary, each, known) for name, each in changed.items()},
        f"ASL Citizen {split}, with {len(new)} more signs taught": naming(taught, embedded, known),
        "ASL Citizen unknown signs": {
            "clips": len(unknown),
            "shown as sure": _sureness(recogniser, unknown)["shown as sure"],
        },
    }


def withheld(model: Model, corpus: Corpus, split: str, options: Options) -> Scores:
    """Training saw none of these takes. Those of val are for tuning, and the rest are the test."""
    takes, signs = corpus.wlasl("train", "val", "test"), withheld_signs(corpus, options.withheld_signs)
    scored = [take for take in takes if (take.split == "val") == (split == "val")]
    lessons: dict[str, Take] = {}
    for take in takes:
        if take.split == "train" and take.gloss in signs and len(motion_of(take.animation)[0]):
            lessons.setdefault(take.gloss, take)
    queries = [
        take
        for take in scored
        if (lesson := lessons.get(take.gloss))
        and all(take.row[column] != lesson.row[column] for column in ("signer", "recording"))
    ]
    taught = Vocabulary(model, list(lessons), embeddings_of(model, list(lessons.values())))
    theirs = [
        take for take in scored if take.row["signer"] in options.withheld_signers and take.gloss not in signs
    ]
    embedded = embeddings_of(model, theirs)
    return {
        "WLASL, withheld signers": naming(Vocabulary(model), embedded, theirs),
        f"WLASL, withheld signers, with {len(lessons)} more signs taught": naming(taught, embedded, theirs),
        f"{len(lessons)} signs taught from one take": naming(taught, embeddings_of(model, queries), queries),
    }


def naming(
    vocabulary: Vocabulary, embeddings: Floats, takes: Sequence[Take], among: Collection[str] = ()
) -> dict[str, float]:
    """Top-1 and top-5 by exact label and by same-sign group. A take with no hands counts as wrong."""
    labels = np.array(vocabulary.labels)
    allowed = np.isin(labels, list(among)) if among else np.arange(len(labels)) != vocabulary.idle
    best = np.argsort(-np.where(allowed, vocabulary.scores(embeddings), -9), axis=1)[:, :5]
    truth = [label_of(take.gloss) for take in takes]
    scores: dict[str, float] = {"clips": len(takes)}
    for suffix, name in (("", list), (" by group", same_sign_groups)):
        hits = np.array(name(vocabulary.labels))[best] == np.array(name(truth))[:, None]
        hits &= embeddings.any(axis=1, keepdims=True)
        scores |= {f"top-{k}{suffix}": percent(hits[:, :k].any(axis=1)) for k in (1, 5)}
    return scores


def percent(hits: Sequence[bool] | np.ndarray) -> float:
    return round(100 * float(np.mean(hits)), 1) if len(hits) else 0.0


def _sureness(recogniser: Recogniser, takes: Sequence[Take]) -> dict[str, float]:
    readings = [recogniser.read(take.animation, "word") for take in takes]
    sure = [(take, reading) for take, reading in zip(takes, readings, strict=True) if reading.status == "ok"]
    said, truth = [each.gloss[0] for _, each in sure], [label_of(take.gloss) for take, _ in sure]
    return {
        "shown as sure": percent([reading.status == "ok" for reading in readings]),
        "right when sure": percent(np.array(said) == truth),
        "right when sure by group": percent(np.array(same_sign_groups(said)) == same_sign_groups(truth)),
        "taken for no signing": percent([reading.status == "no_signing" for reading in readings]),
    }


def _mirrored(animation: Animation) -> Animation:
    flip, shift = np.array([[-1, 1, 1], [1, 0, 0]], np.float32)
    parts = {
        OTHER_HAND.get(name, name): Part(part.points, part.xyz * flip + shift)
        for name, part in animation.parts.items()
    }
    return replace(animation, parts=parts)


def _one_handed(animation: Animation) -> Animation:
    motion = motion_of(animation)[0]
    weak = "right_hand" if len(motion) and left_handedness(motion) > 0.5 else "left_hand"
    return replace(animation, parts={name: part for name, part in animation.parts.items() if name != weak})
