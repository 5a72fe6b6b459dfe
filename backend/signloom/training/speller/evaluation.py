"""Scoring the speller alone, on whole clips of one spelled word."""

import jiwer

from signloom.core.gloss import SPELLED_PREFIX
from signloom.media.decode import Video
from signloom.recognition.features import FRAME_RATE
from signloom.recognition.motion import motion_of
from signloom.recognition.spelling import Speller, plainly
from signloom.recognition.utterances import utterance_of
from signloom.tracking.tracker import Tracker
from signloom.training.recipes import Exam, Scores


def evaluate(exam: Exam) -> Scores:
    """ASLearn has the only real spelling, whatever the split."""
    speller, tracker, truth, listed, bare = Speller(exam.model), Tracker(), [], [], []
    for row in exam.corpus.table("aslearn/clips.tsv", "video", "kind", "gloss"):
        if row["kind"] == "spelled":
            with (exam.corpus.root / "aslearn" / row["video"]).open("rb") as file:
                video = Video(file)
                sightings = list(tracker.clip(video.seconds, video.frames).landmarks(FRAME_RATE, False))
            motion = motion_of(utterance_of(sightings).animation)[0]
            truth.append(row["gloss"].removeprefix(SPELLED_PREFIX))
            listed.append(next((word for word, _ in speller.read(motion, FRAME_RATE)), ""))
            bare.append(plainly(speller.letters(motion, len(motion))))
    errors = {"character error": listed, "character error of greedy decoding": bare}
    scores = {name: round(100 * jiwer.cer(truth, heard), 1) for name, heard in errors.items()}
    return {"ASLearn spelled (development)": {"clips": len(truth), **scores}}
