"""The `[options]` of a sequence-to-sequence recipe."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, model_validator

from signloom.adapters.seq2seq.models import Link
from signloom.adapters.seq2seq.usage import Asking, Rewrites, Usage
from signloom.adapters.shape import Shape
from signloom.training.schedule import Share

ASL = "asl"  # as `pairs`: those that the shipped writer learns from
Method = Literal["blanks", "synonyms", "paraphrases"]


class Network(Shape):
    """A network that is trained from scratch."""

    width: PositiveInt = 128
    heads: PositiveInt = 4
    feed_forward: PositiveInt = 256
    encoder_layers: PositiveInt = 2
    decoder_layers: PositiveInt = 2
    dropout: Share = 0.1
    word_dropout: Share = 0.0  # the share of words that are hidden from it in training
    vocabulary: PositiveInt = 4000  # words of each language
    rarest: PositiveInt = 2  # a word seen fewer times has no row of its own
    edits: NonNegativeInt = 24  # with no edits and no readings, nothing is copied
    readings: NonNegativeInt = 3


class Augment(BaseModel):
    model_config = ConfigDict(extra="forbid")

    methods: list[Method] = []
    share: float = Field(default=1, ge=0, le=1)  # of the pairs that are made, to learn from
    originals: Share = 0.3  # the original pairs are repeated until they are about this share of the draws
    table: str = ""  # pairs that `signloom augment pairs` made, in place of making them again
    masked_model: str = "FacebookAI/xlm-roberta-base"
    known_words: NonNegativeInt = 6  # for each blank: words whose gloss the pairs show
    new_words: NonNegativeInt = 2  # and words that they lack, glossed as the replaced word was
    synonyms: str = ""  # a table of `word` and `synonym`, besides the words that share a gloss
    through: list[Link] = []  # out to another language and back; with none, back from the gloss
    each: PositiveInt = 3  # synonyms for a word, and paraphrases for a sentence


class Options(Asking):
    pairs: str = Field(min_length=1)  # a table of `text` and `gloss`, in the corpus or anywhere
    writes: Literal["text", "gloss"]
    gloss_rewrites: Rewrites = Field(default_factory=dict)
    sign_rewrites: Rewrites = Field(default_factory=dict)
    lost_letters: str = ""
    weights: str = ""  # a hub name or a folder to start from. With none, `network` starts from scratch.
    lora_rank: NonNegativeInt = 0  # with none, all the weights learn
    network: Network = Network()
    batch_words: PositiveInt = 1000
    label_smoothing: Share = 0.0
    frames: PositiveInt = 80000  # of the ASL pairs, how many sentences to make from frames.tsv
    augment: Augment = Augment()

    @model_validator(mode="after")
    def _agree(self) -> Self:
        if self.lora_rank and not self.weights:
            raise ValueError("lora_rank needs weights to start from")
        if self.pairs == ASL and (self.writes == "gloss" or self.augment.methods):
            raise ValueError(f'pairs = "{ASL}" needs writes = "text", and takes no augmentation')
        return self

    def usage(self, longest: int) -> Usage:
        reads = "asl" if self.pairs == ASL else "text" if self.writes == "gloss" else "gloss"
        shared = self.model_dump(include=set(Usage.model_fields))
        return Usage.model_validate(shared | {"reads": reads, "longest": longest})
