"""What each method of augmentation gains, at each share of its pairs."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from matplotlib.figure import Figure

from signloom.core.errors import InputError
from signloom.core.paths import RECIPE_FILE
from signloom.training import recipes
from signloom.training.corpus import Corpus
from signloom.training.recipes import Exam, Run
from signloom.training.scores import Answers, Difference, difference
from signloom.training.seq2seq.augmentation import TABLE_FILE, make_pairs, read_made
from signloom.training.seq2seq.evaluation import answers
from signloom.training.seq2seq.options import Options
from signloom.training.seq2seq.pairs import find_table, read_pairs

RESULTS_FILE, PLOT_FILE = "study.json", "study.png"
ALL, NONE = "all", "none"


@dataclass(frozen=True)
class Result:
    method: str
    percent: int
    added: int  # pairs
    bleu: float
    gain: Difference  # over no augmentation


def augment(name: str, corpus: Path, out: Path, changes: Sequence[str] = ()) -> tuple[Path, Counter[str]]:
    """The table of a recipe's made pairs, and each method's count. It is made only if it is not there."""
    path = recipes.find_recipe(name)
    recipe = recipes.read_recipe(path, changes)
    if recipe.task != "seq2seq":
        raise InputError(f"{path} does not learn from a table of pairs. Try arabic-gloss/small.")
    with recipes.explained(path, "options."):
        options = Options.model_validate(recipe.options)
    if not options.augment.methods:
        raise InputError(f"{path} names no method. Add --set 'options.augment.methods=[\"blanks\"]'.")
    run, table, given = Run(recipe, Corpus(corpus), out), out / TABLE_FILE, options.augment.table
    if (out / recipes.CHECKPOINT_FILE).exists():
        raise InputError(f"{out} holds a trained model. Choose another --out.")
    if table.exists() and (out / RECIPE_FILE).exists() and recipes.read_recipe(out / RECIPE_FILE) != recipe:
        raise InputError(f"{out} holds the pairs of another recipe. Choose another --out.")
    out.mkdir(parents=True, exist_ok=True)
    recipes.write_recipe(recipe, out)
    if given:
        table = find_table(given, run.corpus, "options.augment.table")
    elif not table.exists():
        make_pairs(run, options.augment, read_pairs(options, run.corpus), table)
    return table, Counter(made.method for made in read_made(table) if made.method in options.augment.methods)


def study(
    name: str, corpus: Path, out: Path, split: str, percents: Sequence[int], changes: Sequence[str] = ()
) -> list[Result]:
    """Every run has the recipe's schedule, so that more pairs never mean more steps."""
    table, counts = augment(name, corpus, out, changes)
    if not counts:
        raise InputError("No method made a new pair, so there is nothing to compare.")

    def tried(title: str, methods: Sequence[str], share: float) -> Answers:
        chosen = {"methods": methods, "share": share, "table": str(table.resolve())}
        settings = [
            f"options.augment.{key}={json.dumps(each, ensure_ascii=False)}" for key, each in chosen.items()
        ]
        recipes.train(str(out), corpus, folder := out / title, changes=settings)
        exam = Exam(recipes.read_recipe(folder / RECIPE_FILE), folder, Corpus(corpus), split)
        return replace(answers(exam), measures=["BLEU-4"])

    plain = tried(NONE, [], 0)
    results = [Result(NONE, 0, 0, plain.score("BLEU-4"), Difference(0, 0, 0))]
    mixes = {method: [method] for method in counts} | ({ALL: list(counts)} if len(counts) > 1 else {})
    for mix, methods in mixes.items():
        for percent in sorted(set(percents)):
            ours = tried(f"{mix}-{percent}", methods, percent / 100)
            added = round(percent / 100 * sum(counts[method] for method in methods))
            results.append(
                Result(mix, percent, added, ours.score("BLEU-4"), difference(ours, plain)["BLEU-4"])
            )
    report = {"split": split, "sacreBLEU": plain.scores()["sacreBLEU"], "runs": list(map(asdict, results))}
    (out / RESULTS_FILE).write_text(json.dumps(report, indent=1) + "\n")
    _plot(results, f"{len(plain.references)} original {split} sentences", out / PLOT_FILE)
    return results


def _plot(results: Sequence[Result], title: str, path: Path) -> None:
    plain, *others = results
    figure = Figure((10, 4.2), layout="constrained")
    scores, gains = figure.subplots(1, 2)
    mixes = list(dict.fromkeys(result.method for result in others))
    for place, (mix, marker) in enumerate(zip(mixes, "os^D", strict=False)):
        line = [result for result in others if result.method == mix]
        percents = [result.percent for result in line]
        scores.plot([0, *percents], [each.bleu for each in (plain, *line)], marker=marker, label=mix)
        apart = [percent + 2 * place - len(mixes) + 1 for percent in percents]
        gains.vlines(apart, [each.gain.low for each in line], [each.gain.high for each in line], f"C{place}")
        gains.plot(apart, [each.gain.gain for each in line], marker)
    for axes, level, measure in ((scores, plain.bleu, "BLEU-4"), (gains, 0, "Gain, with its 95% interval")):
        axes.axhline(level, color="grey", linestyle="--", label="no augmentation")
        axes.set(xlabel="Made pairs that are learned from, %", ylabel=measure)
        axes.set_xticks(sorted({result.percent for result in (results if axes is scores else others)}))
        axes.grid(alpha=0.3)
    figure.legend(*scores.get_legend_handles_labels(), loc="outside lower center", ncols=len(mixes) + 1)
    figure.suptitle(title)
    figure.savefig(path, dpi=120)
