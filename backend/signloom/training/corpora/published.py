"""The recordings that WLASL, ASL Citizen and PHOENIX-2014T list, whether or not their videos are there."""

import re
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from signloom.core.errors import InputError
from signloom.core.gloss import canonical
from signloom.core.tables import read_table
from signloom.training.corpora.recording import Recording

WLASL_INDEX = "WLASL_v0.3.json"
PHOENIX_TABLE = "annotations/manual/PHOENIX-2014-T.{}.corpus.csv"


class WlaslInstance(BaseModel):
    video_id: str
    split: str
    signer_id: int
    source: str = ""
    variation_id: int = 0


class WlaslEntry(BaseModel):
    gloss: str
    instances: list[WlaslInstance]


def wlasl(folder: Path) -> list[Recording]:
    """WLASL's `preprocess.py` has already cut each of `videos` to its `frame_start` and `frame_end`."""
    index = _find(folder, WLASL_INDEX)
    try:
        entries = TypeAdapter(list[WlaslEntry]).validate_json(index.read_bytes())
    except ValidationError as error:
        raise InputError(f"{index} is not WLASL's list of signs: {error.errors()[0]['msg']}.") from error
    return [
        Recording(
            {
                "clip": each.video_id,
                "gloss": canonical(entry.gloss),
                "text": entry.gloss,
                "split": each.split,
                "signer": str(each.signer_id),
                "rank": str(rank),  # WLASL100 is the first 100 signs
                "variant": str(each.variation_id),
                "source": each.source,
            },
            index.parent / "videos" / f"{each.video_id}.mp4",
        )
        for rank, entry in enumerate(entries)
        for each in entry.instances
    ]


def asl_citizen(folder: Path) -> list[Recording]:
    """Its glosses are kept as they are. A final digit tells two signs for one word apart: CALL1, CALL2."""
    splits = _find(folder, "splits/train.csv").parent
    return [
        Recording(
            {
                "clip": Path(row["Video file"]).stem,
                "gloss": canonical(row["Gloss"]),
                "text": re.sub(r"(?<=\D)\d$", "", row["Gloss"]).strip().lower(),
                "split": split,
                "signer": row["Participant ID"],
            },
            splits.parent / "videos" / row["Video file"],
        )
        for split in ("train", "val", "test")
        for row in read_table(splits / f"{split}.csv", "Participant ID", "Video file", "Gloss")
    ]


def phoenix(folder: Path) -> list[Recording]:
    """A clip's frames lie straight in the folder of its `name`, whatever its `video` column says."""
    root = _find(folder, PHOENIX_TABLE.format("train")).parents[2]
    columns = "name", "speaker", "orth", "translation"
    return [
        Recording(
            {
                "clip": row["name"],
                "gloss": " ".join(row["orth"].split()),
                "text": row["translation"],
                "split": split,
                "signer": row["speaker"],
            },
            root / "features" / "fullFrame-210x260px" / part / row["name"],
        )
        for part, split in (("train", "train"), ("dev", "val"), ("test", "test"))
        for row in read_table(root / PHOENIX_TABLE.format(part), *columns, quoted=False)
    ]


def _find(folder: Path, name: str) -> Path:
    """Archives unpack into a folder or two of their own."""
    for depth in range(3):
        if found := sorted(folder.glob("*/" * depth + name)):
            return found[0]
    raise InputError(f"{folder} has no {name}. Name the folder that the data set was unpacked into.")
