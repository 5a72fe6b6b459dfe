"""Checks of the starter signs and of the sentences that are joined from them.

The recogniser learned from these signs and their takes, so its scores here check the animation.
They are not its accuracy.
"""

import gzip
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np
from tqdm import tqdm

from signloom.core.animation import Animation
from signloom.core.gloss import Token
from signloom.core.paths import GLOSSARY, MODELS
from signloom.core.tables import read_table
from signloom.core.unpack import unpack
from signloom.glossary.glossary import Glossary
from signloom.glossary.inventory import COLUMNS, same_sign_groups
from signloom.language.glosser import Glosser
from signloom.recognition.recogniser import Recogniser
from signloom.signing import starter
from signloom.signing.motion import Motion
from signloom.signing.signer import Signer, alone
from signloom.signing.skeleton import hand_points
from signloom.training.recipes import Exam, Scores
from signloom.training.starter_signs.measures import bone_variation, fastest_fingertips
from signloom.training.starter_signs.samples import fingertip_path
from signloom.training.starter_signs.task import FITS_COLUMNS, FITS_FILE
from signloom.training.text.sentences import own_pairs, tatoeba

SHORT_PATH = 0.7  # of the takes' median
JOINED_SENTENCES = 300


def evaluate(exam: Exam) -> Scores:
    """A trained folder's own signs are scored. Sentences are made of the installed ones."""
    model, corpus, split = exam.model, exam.corpus, exam.split
    folder = GLOSSARY if model.resolve().is_relative_to(MODELS.resolve()) else model
    rows, fitted = read_table(folder / "signs.tsv", *COLUMNS), starter.Fitted(folder / starter.FILE)
    signs = {row["id"]: fitted[row["id"]] for row in rows if row["origin"] == "fitted"}
    defaults = [row["origin"] for row in rows if row["variant"] == "1"]
    glosser = Glosser(Glossary())
    everyday = [glosser.gloss(text).tokens for text in tatoeba(corpus, split)]
    conversation = [glosser.gloss(pair.english).tokens for pair in own_pairs(split)]
    return {
        "starter signs": {
            "fitted": defaults.count("fitted"),
            "constructed": defaults.count("constructed"),
            "further variants": len(rows) - len(defaults),
        },
        "fitted signs and variants": _named(signs, {row["id"]: row["gloss"] for row in rows})
        | _paths(signs, read_table(model / FITS_FILE, *FITS_COLUMNS)),
        "Tatoeba": _spelled(everyday),
        "model-labelled pairs": _spelled(conversation),
        "joined sentences": _joined([tokens for tokens in everyday if tokens][::-3][:JOINED_SENTENCES]),
    }


def _named(signs: Mapping[str, Motion], glosses: Mapping[str, str]) -> dict[str, float]:
    """Each sign is made from rest to rest, and read as a video of one word would be."""
    recogniser, ranks = Recogniser(Glossary()), []
    for sign_id, motion in tqdm(signs.items(), "Reading the signs", disable=None):
        read = recogniser.read(alone(motion), "word").signs[0]
        best = [candidate.gloss.partition("(")[0] for candidate in read.candidates[:5]]
        own, *groups = same_sign_groups([glosses[sign_id], *best])
        ranks.append((best[0] == glosses[sign_id], glosses[sign_id] in best, own in groups))
    names = ("% named first", "% named in the top five", "% in the top five, with synonyms")
    return {
        name: round(100 * fmean(hits), 1) for name, hits in zip(names, zip(*ranks, strict=True), strict=True)
    }


def _paths(signs: Mapping[str, Motion], fits: Sequence[Mapping[str, str]]) -> dict[str, float]:
    short = (
        fingertip_path(hand_points(signs[row["id"]].poses)) < SHORT_PATH * float(row["median_path_cm"])
        for row in fits
    )
    return {"% with under 70% of the takes' path": round(100 * fmean(short), 1)}


def _spelled(sentences: Sequence[Sequence[Token]]) -> dict[str, float]:
    spelled = fmean(token.kind == "spelled" for tokens in sentences for token in tokens)
    return {"% of terms spelled, names included": round(100 * spelled, 1)}


def _joined(sentences: Sequence[Sequence[Token]]) -> dict[str, float]:
    """Measured on the animations as a browser gets them."""
    signer = Signer(Glossary())
    packed = [signer.perform(tokens).pack() for tokens in sentences]
    animations: list[Animation] = [unpack(each) for each in packed]
    inside, between = np.array([fastest_fingertips(animation) for animation in animations]).T
    seconds = sum(animation.seconds for animation in animations)
    signing = sum(animation.signs[-1].end - animation.signs[0].start for animation in animations)
    return {
        "greatest change of a bone, %": round(100 * max(map(bone_variation, animations)), 2),
        "fastest fingertip in a sign, cm/s": round(inside.max()),
        "fastest fingertip at a join, cm/s": round(between.max()),
        "% with a join faster than its signs": round(100 * fmean(between > inside), 1),
        "terms a minute": round(60 * sum(map(len, sentences)) / signing),
        "kB a second, gzipped": round(sum(len(gzip.compress(each)) for each in packed) / 1000 / seconds, 1),
    }
