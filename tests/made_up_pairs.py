"""A small made-up language pair, and tiny models of the hub's classes with random weights."""

import csv
from itertools import product

from signloom.training import recipes

COLOURS = ("red", "blue", "green", "black", "white")
ANIMALS = ("cat", "dog", "bird", "horse", "rabbit", "lion")
VERBS = {"sleep": "SLEEP", "ate": "EAT", "dined": "EAT", "play": "PLAY"}
PAIRS = [
    (f"The {colour} {animal}s {verb}.", f"{animal.upper()} {colour.upper()} {VERBS[verb]}")
    for colour, animal, verb in product(COLOURS, ANIMALS, VERBS)
]
LETTERS = ["▁", *map(chr, range(33, 127))]
TINY_NETWORK = (
    "options.network={width=32,heads=2,feed_forward=32,encoder_layers=1,decoder_layers=1,dropout=0}"
)


def save_pairs(path, rows=PAIRS, header=("Text", "Gloss")):
    """As a spreadsheet does where the comma is the decimal mark."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([header, *rows])
    return path


def settings(steps, *more):
    """They make a shipped recipe learn quickly from the corpus's pairs.csv."""
    schedule = f"schedule.steps={steps}", "schedule.learning_rate=0.01", "schedule.mixed_precision=false"
    return [*schedule, "options.pairs=pairs.csv", "options.batch_words=120", TINY_NETWORK, *more]


def trained(recipe, corpus, out, steps, *more):
    recipes.train(recipe, corpus, out, changes=settings(steps, *more))
    return out


def tiny_nllb(folder):
    import transformers

    pieces = ["<s>", "<pad>", "</s>", "<unk>", *LETTERS]
    tokenizer = transformers.NllbTokenizer(vocab={piece: at for at, piece in enumerate(pieces)}, merges=[])
    sizes = {
        f"{side}_{name}": size
        for side in ("encoder", "decoder")
        for name, size in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 32), ("layerdrop", 0.0))
    }
    config = transformers.M2M100Config(vocab_size=len(tokenizer), d_model=32, **sizes)
    return _saved(folder, tokenizer, config, transformers.M2M100ForConditionalGeneration)


def tiny_t5(folder, kind="T5"):
    """AraT5 is of the class T5, and mT5 of the class MT5."""
    import transformers

    pieces = ["<pad>", "</s>", "<unk>", *LETTERS]
    tokenizer = transformers.T5Tokenizer(vocab=[(piece, -1.0) for piece in pieces], extra_ids=0)
    config = getattr(transformers, f"{kind}Config")(
        vocab_size=len(tokenizer),
        **{"d_model": 32, "d_kv": 8, "d_ff": 32, "num_layers": 1, "num_heads": 2},
        feed_forward_proj="gated-gelu",
        decoder_start_token_id=0,
    )
    return _saved(folder, tokenizer, config, getattr(transformers, f"{kind}ForConditionalGeneration"))


def tiny_electra(folder):
    """The class of AraELECTRA's generator. It knows two animals that the pairs lack."""
    import transformers

    words = [*COLOURS, *(f"{animal}s" for animal in (*ANIMALS, "goat", "duck")), *VERBS, "the", ".", "##ish"]
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    tokenizer = transformers.BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)})
    sizes = dict.fromkeys(("embedding_size", "hidden_size", "intermediate_size"), 16)
    config = transformers.ElectraConfig(vocab_size=len(pieces), num_hidden_layers=1, **sizes)
    return _saved(folder, tokenizer, config, transformers.ElectraForMaskedLM)


def _saved(folder, tokenizer, config, kind):
    import torch

    torch.manual_seed(0)
    tokenizer.save_pretrained(folder)
    kind(config).save_pretrained(folder)
    return folder
