"""`/api/explain`: what each stage makes of one short clip."""

from dataclasses import replace
from typing import Any

import msgpack
from flask import Blueprint, Response

from signloom.core.animation import MEDIA_TYPE
from signloom.core.clip import animation_of
from signloom.core.errors import TooLargeError
from signloom.core.limits import MAX_TAKE_SECONDS
from signloom.recognition.features import FRAME_RATE
from signloom.web.bodies import uploaded
from signloom.web.context import context
from signloom.web.operations import Operation

blueprint = Blueprint("explanation", __name__)


@blueprint.post("/api/explain")
@Operation((MEDIA_TYPE,), file="A video or an animation")
def explain() -> Response:
    """What each stage makes of a short clip: its `animation`, the recogniser's `trace`, and `sentences`."""
    translator = context().translator
    with uploaded() as file, context().capacity.video_turn() as check:
        clip = translator.open(file, check)
        if not clip.seconds or clip.seconds > MAX_TAKE_SECONDS:
            raise TooLargeError(f"A clip to explain may last {MAX_TAKE_SECONDS} s. Choose a shorter one.")
        # Tracked once, as the reader asks for it, so that the reading is the one that /api/a2e gives.
        sightings = list(clip.landmarks(FRAME_RATE, True))
        animation = animation_of(sightings, len(sightings) / clip.seconds, len(sightings))
        sentences = list(translator.read(replace(clip, landmarks=lambda *_: sightings)))
        trace = translator.trace(animation)
    steps: dict[str, Any] = {
        name: getattr(trace, name).tolist() if trace else []
        for name in ("times", "embeddings", "emits", "chances")
    }
    answer = {
        "animation": animation.pack(),
        "trace": steps | {"glosses": trace.glosses if trace else []},
        "sentences": [sentence.as_json() for sentence in sentences if sentence.status != "no_signing"],
    }
    return Response(msgpack.packb(answer, use_single_float=True), mimetype=MEDIA_TYPE)
