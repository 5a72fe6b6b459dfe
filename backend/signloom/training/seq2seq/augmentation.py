"""More pairs, made from the train split alone."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from signloom.adapters.seq2seq.models import Cascade, load_model
from signloom.adapters.seq2seq.usage import Model
from signloom.core.tables import read_table
from signloom.training import recipes
from signloom.training.files import drafted
from signloom.training.recipes import CHECKPOINT_FILE, Run
from signloom.training.sampling import evenly
from signloom.training.seq2seq.masked import MaskedModel
from signloom.training.seq2seq.options import Augment, Options
from signloom.training.seq2seq.pairs import Pair, find_table, tidy
from signloom.training.seq2seq.replacement import Change, Replacer
from signloom.training.text.sentences import letters

TABLE_FILE, TRIAL_FILE, PARAPHRASER = "augmented.tsv", "augmented-trial.tsv", "paraphraser"
TRIAL_PAIRS = 64  # originals that a trial augments
LONGER = 2  # a paraphrase that is so many times longer or shorter has gone astray
Splits = Mapping[str, Sequence[Pair]]


class Made(NamedTuple):
    method: str
    original: str  # the text that it was made from
    text: str
    gloss: str


def chosen_pairs(run: Run, options: Options, splits: Splits) -> list[Pair]:
    """The recipe's share of its methods' pairs. A smaller share is part of a larger one."""
    augment = options.augment
    if not (augment.methods and augment.share):
        return []
    if augment.table:
        made = read_made(find_table(augment.table, run.corpus, "options.augment.table"))
    else:
        made = _own_pairs(run, augment, splits)
    pairs = [Pair(each.text, each.gloss) for each in _fair(made, splits) if each.method in augment.methods]
    Random(0).shuffle(pairs)
    return pairs[: round(augment.share * len(pairs))]


def _own_pairs(run: Run, augment: Augment, splits: Splits) -> list[Made]:
    """A resumed run has the pairs that it began with, because they set its vocabulary."""
    checkpoint, trial, whole = (run.out / name for name in (CHECKPOINT_FILE, TRIAL_FILE, TABLE_FILE))
    if trial.exists() and not run.is_trial:
        tqdm.write("The trial in this folder had only some of the pairs, so training starts again.")
        checkpoint.unlink(missing_ok=True)
        trial.unlink(missing_ok=True)
    if checkpoint.exists() and (table := trial if trial.exists() else whole).exists():
        return read_made(table)
    if run.is_trial:
        return make_pairs(run, augment, {**splits, "train": evenly(splits["train"], TRIAL_PAIRS)}, trial)
    return make_pairs(run, augment, splits, whole)


def make_pairs(run: Run, augment: Augment, splits: Splits, table: Path) -> list[Made]:
    """They are also written to `table`, to be read, corrected and used again."""
    replacer, changes = Replacer(splits["train"]), {}
    if "synonyms" in augment.methods:
        changes["synonyms"] = replacer.synonyms(_listed_synonyms(run, augment), augment.each)
    if "blanks" in augment.methods:
        model = MaskedModel(augment.masked_model)
        changes["blanks"] = replacer.blanks(model, augment.known_words, augment.new_words)
    if "paraphrases" in augment.methods:
        changes["paraphrases"] = _paraphrases(_paraphraser(run, augment), splits["train"], augment.each)
    every = [Made(method, old.text, *new) for method, each in changes.items() for old, new in each]
    made = list(_fair(every, splits))
    if run.leads:
        _write(made, table)
    return made


def read_made(path: Path) -> list[Made]:
    return [Made(*(tidy(row[column]) for column in Made._fields)) for row in read_table(path, *Made._fields)]


def _fair(made: Sequence[Made], splits: Splits) -> Iterator[Made]:
    """Those made from a training text, whose own text is neither an original nor made before."""
    training = {pair.text for pair in splits["train"]}
    taken = {letters(pair.text) for pairs in splits.values() for pair in pairs} | {""}
    for each in made:
        if each.gloss and each.original in training and letters(each.text) not in taken:
            taken.add(letters(each.text))
            yield each


def _listed_synonyms(run: Run, augment: Augment) -> list[tuple[str, str]]:
    if not augment.synonyms:
        return []
    rows = read_table(find_table(augment.synonyms, run.corpus, "options.augment.synonyms"), "word", "synonym")
    return [(tidy(row["word"]), tidy(row["synonym"])) for row in rows if row["word"] and row["synonym"]]


def _paraphraser(run: Run, augment: Augment) -> Model:
    """With no other language to go through, the way back is from the gloss, and is learned here."""
    if augment.through:
        return Cascade(augment.through, "options.augment.through")
    back = ["options.writes=text", "options.augment.methods=[]"]
    recipes.train(
        str(run.out), run.corpus.root, run.out / PARAPHRASER, run.max_steps if run.is_trial else None, back
    )
    return load_model(str(run.out / PARAPHRASER), "options.augment.through")


def _paraphrases(model: Model, pairs: Sequence[Pair], each: int) -> Iterator[Change]:
    for pair in tqdm(pairs, desc="Paraphrasing", leave=False, disable=None):
        for text in model.translate(pair.gloss if model.usage.reads == "gloss" else pair.text, each):
            if len(pair.text) / LONGER < len(text) < len(pair.text) * LONGER:
                yield pair, Pair(tidy(text), pair.gloss)


def _write(made: Sequence[Made], path: Path) -> None:
    """A space keeps a spreadsheet from taking a cell for a formula, and is dropped on reading."""
    rows = [[" " * cell.startswith(("=", "+", "-", "@")) + cell for cell in each] for each in made]
    with drafted(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, "excel-tab").writerows([Made._fields, *rows])
