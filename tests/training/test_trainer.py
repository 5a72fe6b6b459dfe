import numpy as np
import pytest

from signloom.core.errors import InputError
from signloom.training.recipes import Recipe, Run, Schedule, find_recipe, read_recipe

torch = pytest.importorskip("torch", reason="needs the train extra")


class Products:
    """A toy task that a linear model cannot learn."""

    def __init__(self):
        torch.manual_seed(0)
        layers = [torch.nn.Linear(2, 32), torch.nn.SiLU(), torch.nn.Linear(32, 32), torch.nn.SiLU()]
        self.network = torch.nn.Sequential(*layers, torch.nn.Linear(32, 1))

    def loss(self, random):
        pairs = torch.from_numpy(random.uniform(-2, 2, (64, 2))).float()
        return (self.network(pairs)[:, 0] - pairs.prod(dim=1)).square().mean()

    def validate(self):
        return {"error": self.loss(np.random.default_rng(1)).item()}

    def export(self):
        pass


def trained(out, *stops, muon=True):
    from signloom.training.trainer import fit

    out.mkdir()
    recipe = Recipe(task="toy", schedule=Schedule(steps=200, learning_rate=0.02, muon=muon))
    for stop in stops:
        fit(task := Products(), Run(recipe, None, out, stop))
    return task.validate()["error"]


@pytest.mark.parametrize("muon", [False, True])
def test_it_learns(tmp_path, muon):
    assert trained(tmp_path / "run", None, muon=muon) < 0.02 * Products().validate()["error"]


def test_a_resumed_run_ends_where_an_unbroken_one_does(tmp_path):
    assert trained(tmp_path / "broken", 70, None) == trained(tmp_path / "whole", None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('task = "recogniser"\n[schedule]\nstep = 3', "schedule.step"),
        ("task =", "TOML"),
        ('task = "no"', "no task"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, cause):
    (tmp_path / "recipe.toml").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_recipe(find_recipe(str(tmp_path)))
