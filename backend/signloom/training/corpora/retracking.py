"""The videos of `wlasl-hands`' clips, to track so that the recogniser learns from what it will be served."""

from pathlib import Path

from signloom.training.corpora.recording import Recording
from signloom.training.corpus import Corpus


def wlasl_hands_videos(corpus: Corpus, words: Path | None) -> list[Recording]:
    """Those in the corpus's `wlasl-videos`, and those in `words` that `wlasl-words.tsv` names."""
    rows = {row["clip"]: row for row in corpus.table("wlasl-hands/clips.tsv", "clip")}
    videos = {path.stem: path for path in (corpus.root / "wlasl-videos" / "videos").glob("*.mp4")}
    if words:
        named = corpus.table("wlasl-words.tsv", "file", "clip")
        videos |= {row["clip"]: words / Path(row["file"]).name for row in named}
    return [
        Recording(rows[clip] | {"text": "", "body": "measured"}, videos[clip])
        for clip in sorted(videos.keys() & rows.keys())
    ]
