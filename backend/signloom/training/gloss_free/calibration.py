"""Choosing on val how to decode, and from which confidence to show a sentence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from tqdm import tqdm

from signloom.adapters.gloss_free.ensemble import Decoding, Ensemble, Translation
from signloom.adapters.gloss_free.wording import words_of
from signloom.training.gloss_free.options import Options
from signloom.training.gloss_free.sentences import Sentence
from signloom.training.scores import Answers
from signloom.training.thresholds import threshold


def plain(text: str) -> str:
    """As it is scored: in lower case and without punctuation, which systems and data sets differ in."""
    return " ".join(word for word in words_of(text) if word[0] not in ".,?!")


def is_right(reference: str, text: str) -> bool:
    """It has the same words, and asks if the reference does. One other word can reverse the sense."""
    return plain(reference) == plain(text) and ("?" in reference) == ("?" in text)


def translations(ensemble: Ensemble, sentences: Sequence[Sentence], decoding: Decoding) -> list[Translation]:
    encoded = (ensemble.encode(each.example.motion, each.example.fps, each.looks) for each in sentences)
    return [ensemble.translate(each, decoding) for each in encoded]


def answers(sentences: Sequence[Sentence], written: Sequence[Translation]) -> Answers:
    return Answers([plain(each.text) for each in sentences], [plain(each.text) for each in written])


def calibrated(ensemble: Ensemble, val: Sequence[Sentence], options: Options) -> Ensemble:
    trials = []
    for beams, penalty, guidance in product(options.beams, options.length_penalties, options.guidance):
        decoding = Decoding(beams=beams, length_penalty=penalty, guidance=guidance)
        scored = answers(val, written := translations(ensemble, val, decoding))
        trials.append((scored.score("BLEU-4"), decoding, written))
        tqdm.write(f"{decoding}: BLEU-4 {trials[-1][0]:.1f} and chrF {scored.score('chrF'):.1f} on val")
    _, decoding, written = max(trials, key=lambda trial: trial[0])
    right = [is_right(each.text, said.text) for each, said in zip(val, written, strict=True)]
    sure = threshold(right, [each.confidence for each in written], options.sure_errors)
    return replace(
        ensemble, settings=ensemble.settings.model_copy(update={"decoding": decoding, "sure": sure})
    )
