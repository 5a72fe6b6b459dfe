"""The split by video, which is what a user meets, beside the paper's split by frame."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from signloom.adapters.rolling_frames.network import FrameNetwork
from signloom.core.paths import RECIPE_FILE
from signloom.training.recipes import Exam, Results, read_recipe
from signloom.training.rolling_frames.options import Options
from signloom.training.video.exams import single_signs
from signloom.training.video.library import Library


def evaluate(exam: Exam) -> Results:
    """Only a frame classifier has scores on frames, and it is asked about those that it held out."""
    library = Library(exam.corpus, Options.model_validate(exam.recipe.options))
    videos = {library.title(exam.split): single_signs(exam, library)}
    if (own := read_recipe(exam.model / RECIPE_FILE)).task != exam.recipe.task:
        return videos
    options, network = Options.model_validate(own.options), FrameNetwork.load(exam.model)
    library = Library(exam.corpus, options)
    frames = {
        f"{library.title(exam.split)}, single frames": _frames(network, library, exam.split, lambda *_: ...)
    }
    if options.held_out_frames:
        title = f"{library.title('train')}, held-out frames"
        frames[title] = _frames(network, library, "train", options.is_held_out)
    return videos | frames


@torch.no_grad()
def _frames(
    network: FrameNetwork, library: Library, split: str, chosen: Callable[[str, int], Any]
) -> dict[str, float]:
    hits = []
    for recording in tqdm(library.split(split), unit="clip", mininterval=2):
        pictures = library.footage(recording).pictures
        if len(pictures := pictures[chosen(recording.clip, len(pictures))]):
            hits += [
                network.glosses[best] == recording.gloss for best in network.chances(pictures).argmax(axis=1)
            ]
    return {"frames": len(hits), "top-1": 100 * float(np.mean(hits))}
