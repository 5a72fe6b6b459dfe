"""A task that a linear model cannot learn. Run as a program, it trains into the folder that it is given."""

import sys
from pathlib import Path

import numpy as np
import torch

from signloom.training.recipes import Recipe, Run
from signloom.training.schedule import Schedule
from signloom.training.trainer import fit


class Products:
    def __init__(self):
        torch.manual_seed(0)
        layers = [torch.nn.Linear(2, 32), torch.nn.SiLU(), torch.nn.Linear(32, 32), torch.nn.SiLU()]
        self.network = torch.nn.Sequential(*layers, torch.nn.Linear(32, 1))
        self.exported = None

    def loss(self, random):
        pairs = torch.as_tensor(random.uniform(-2, 2, (64, 2))).float()
        return (self.network(pairs)[:, 0] - pairs.prod(dim=1)).square().mean()

    def error(self):
        with torch.no_grad():
            return self.loss(np.random.default_rng(1)).item()

    def validate(self):
        return {"error": self.error()}

    def export(self):
        self.exported = self.error()


def trained(out, task=None, stop=None, **schedule):
    out.mkdir(exist_ok=True)
    recipe = Recipe(task="toy", schedule=Schedule(**{"steps": 200, "learning_rate": 0.02} | schedule))
    fit(task := task or Products(), run := Run(recipe, None, out, stop))
    (out / f"rank-{run.rank}").write_text(f"{task.error()} {task.exported}")
    return task.exported


if __name__ == "__main__":
    trained(Path(sys.argv[1]), steps=100, muon=True, watch="error")
