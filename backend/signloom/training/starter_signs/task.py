"""Writes `starter-signs.npz`, the `signs.tsv` that lists it, and `fits.tsv`: what each sign was fitted to."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, replace
from itertools import islice
from pathlib import Path
from statistics import median

from pydantic import BaseModel, ConfigDict, Field
from tqdm import tqdm

from signloom.glossary.inventory import COLUMNS, Entry, inventory
from signloom.signing import starter
from signloom.signing.constructed import descriptions
from signloom.signing.motion import Motion
from signloom.training.recipes import Run
from signloom.training.starter_signs.agreement import agreement_of
from signloom.training.starter_signs.asl_lex import described_signs
from signloom.training.starter_signs.choice import Chooser
from signloom.training.starter_signs.fitting import fit
from signloom.training.starter_signs.samples import fingertip_path, samples_of

FITS_FILE = "fits.tsv"
FITS_COLUMNS = ("id", "takes", "signers", "median_path_cm")
TRIAL_SIGNS = 100


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    passing: list[float] = Field(min_length=1)
    tempo: float = Field(gt=0)
    same_signer: dict[str, str] = {}


def train(run: Run) -> None:
    """A step is one sign. A run that is cut short reads the takes of only a hundred signs for each step."""
    options = Options(**run.recipe.options)
    takes = run.corpus.wlasl("train", "val")
    if run.max_steps:
        wanted = {variants[0].gloss for variants in islice(inventory().values(), TRIAL_SIGNS * run.max_steps)}
        takes = [take for take in takes if take.gloss in wanted]
    samples = samples_of(takes, options.same_signer)
    chooser = Chooser(
        agreement_of(samples, run.recipe.schedule.seed), options.passing, described_signs(run.corpus)
    )
    write_signs(chooser, options.tempo, run.out, run.max_steps)


def write_signs(chooser: Chooser, tempo: float, out: Path, most: int | None = None) -> None:
    motions: dict[str, Motion] = {}
    fits, counts = [], {}
    agreement = chooser.agreement
    for entry, clusters in tqdm(islice(chooser.choices(), most), "Fitting signs", disable=None):
        counts[entry.name] = len(clusters)
        for variant, cluster in enumerate(clusters, 1):
            samples, sign_id = (
                [agreement.samples[index] for index in cluster],
                _variant(entry, variant, "fitted").id,
            )
            motions[sign_id] = fit(
                samples,
                agreement.between(cluster),
                agreement.metric.projection,
                tempo,
                chooser.description(entry, cluster),
            )
            path = median(fingertip_path(sample.sized[0]) for sample in samples)
            fits.append((sign_id, len(samples), len({sample.signer for sample in samples}), round(path, 1)))
    starter.save(motions, out / starter.FILE)
    _write(out / FITS_FILE, FITS_COLUMNS, fits)
    _write(out / "signs.tsv", COLUMNS, _inventory_rows(counts))


def _variant(entry: Entry, variant: int, origin: str) -> Entry:
    return replace(entry, id=f"{entry.id.rpartition('.')[0]}.{variant}", variant=variant, origin=origin)


def _inventory_rows(fitted: Mapping[str, int]) -> Iterable[Sequence[object]]:
    for name, (entry, *_) in inventory().items():
        origin = "constructed" if name in descriptions("constructed") else "fitted" if name in fitted else ""
        for variant in range(1, fitted.get(name, 1) + 1):
            yield [
                "|".join(cell) if isinstance(cell, tuple) else cell
                for cell in astuple(_variant(entry, variant, origin))
            ]


def _write(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, "excel-tab", lineterminator="\n").writerows([columns, *rows])
