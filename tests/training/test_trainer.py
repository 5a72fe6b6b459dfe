import json
import subprocess
import sys

import pytest

from signloom.core.errors import InputError, SignloomError
from signloom.training.recipes import find_recipe, read_recipe, train, write_recipe
from signloom.training.schedule import Schedule

toy = pytest.importorskip("toy_task", reason="needs the train extra")


def logged(out):
    return [json.loads(line) for line in (out / "log.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(
    "schedule",
    [{"muon": True}, {"decay": "cosine", "accumulate": 2}, {"optimiser": "sgd", "learning_rate": 0.1}],
)
def test_it_learns_and_plots_its_curves(tmp_path, schedule):
    assert toy.trained(tmp_path, **schedule) < 0.02 * toy.Products().error()
    assert (tmp_path / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path):
    toy.trained(tmp_path / "broken", stop=70, muon=True)
    assert toy.trained(tmp_path / "broken", muon=True) == toy.trained(tmp_path / "whole", muon=True)
    assert [record["step"] for record in logged(tmp_path / "broken")] == [70, 200]


def test_a_run_that_stops_improving_ends_early_and_exports_its_best(tmp_path):
    task, errors, figures = toy.Products(), [], iter([3, 5, 4, 4, 9])
    task.validate = lambda: errors.append(task.error()) or {"score": next(figures)}
    schedule = {"check_every": 10, "watch": "score", "better": "higher", "patience": 2}
    assert toy.trained(tmp_path, task, **schedule) == errors[1] != errors[-1]
    assert toy.trained(tmp_path, **schedule) == errors[1]  # and stays ended
    assert logged(tmp_path)[-1]["step"] == 40


def test_a_trials_lucky_score_is_not_the_runs_best(tmp_path):
    task, figures = toy.Products(), iter([100, 3, 5])
    task.validate = lambda: {"score": next(figures)}
    schedule = {"check_every": 100, "watch": "score", "better": "higher", "patience": 1}
    early = toy.trained(tmp_path, task, stop=2, **schedule)
    assert toy.trained(tmp_path, task, **schedule) < 0.1 * early


def test_processes_under_torchrun_share_one_network_and_one_exports_it(tmp_path):
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    subprocess.run([*torchrun, "--nproc-per-node=2", toy.__file__, tmp_path], check=True)
    (error, exported), second = ((tmp_path / f"rank-{rank}").read_text().split() for rank in (0, 1))
    assert (exported, second) == (error, [error, "None"])
    assert float(error) < 0.05 * toy.Products().error()
    assert float(error) != toy.trained(tmp_path / "alone", steps=100, muon=True)  # each drew its own batches


def test_a_run_that_diverges_says_so(tmp_path):
    with pytest.raises(SignloomError, match="learning_rate"):
        toy.trained(tmp_path, optimiser="sgd", learning_rate=1e30)


def test_stepped_decay_drops_at_each_milestone():
    schedule = Schedule(steps=80, learning_rate=1, warm_up=0, decay="steps", milestones=[0.5, 0.75])
    assert [schedule.rate(step) for step in (1, 40, 41, 61)] == pytest.approx([1, 1, 0.2, 0.04])


def test_a_changed_recipe_is_kept_with_its_run(tmp_path):
    recipe = read_recipe(find_recipe("speller"), ["schedule.steps=7", "options.weights=google/vit-base"])
    assert (recipe.schedule.steps, recipe.options["weights"]) == (7, "google/vit-base")
    write_recipe(recipe, tmp_path)
    assert read_recipe(find_recipe(str(tmp_path))) == recipe


def test_another_run_in_the_folder_is_left_alone(tmp_path):
    (tmp_path / "recipe.toml").write_text('task = "recogniser"')
    (tmp_path / "checkpoint.pt").touch()
    with pytest.raises(InputError, match="another --out"):
        train("speller", tmp_path, tmp_path)
    assert (tmp_path / "recipe.toml").read_text() == 'task = "recogniser"'


@pytest.mark.parametrize(
    ("text", "changes", "cause"),
    [
        ('task = "recogniser"\n[schedule]\nstep = 3', [], "schedule.step"),
        ("task =", [], "TOML"),
        ('task = "no"', [], "no task"),
        ('task = "recogniser"', ["steps=3"], "schedule.NAME=VALUE"),
        ('task = "recogniser"', ["schedule.steps=many"], "schedule.steps"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, changes, cause):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_recipe(find_recipe(str(tmp_path)), changes)
