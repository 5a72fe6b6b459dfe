"""What the recogniser's recipes can set."""

from pydantic import BaseModel, ConfigDict


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    splits: list[str] = ["train"]
    withheld_signs: int = 0  # left out, to measure teaching from one take
    withheld_signers: list[str] = []  # left out, to measure WLASL on strangers

    width: int = 256
    blocks: int = 2
    variants: int = 2  # rows for each gloss
    skip: float = 0.1  # chance that a clip skips a block
    dropout: float = 0.2
    margin: float = 0.1  # cosine
    augmentation: float = 1.15

    singles: int = 176  # signs in a step
    spliced: int = 48
    performed: int = 36
    real_sentences: int = 3  # MedASL's

    ctc_weight: float = 0.3
    cut_weight: float = 1.0
    phonology_weight: float = 1.0
    teachers: list[str] = []  # folders of finished runs, whose mean answer is distilled
