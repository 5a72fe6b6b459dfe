"""The one training loop."""

import json
import time
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from signloom.training.muon import Muon
from signloom.training.precision import has_bf16
from signloom.training.recipes import Run, Schedule

CHECKPOINT_FILE = "checkpoint.pt"
LOG_FILE = "log.jsonl"


class Task(Protocol):
    @property
    def network(self) -> nn.Module: ...

    def loss(self, random: np.random.Generator) -> Tensor:
        """The loss on one batch, drawn with `random`."""

    def validate(self) -> dict[str, float]: ...

    def export(self) -> None:
        """Write the files that serve the network into the run's folder."""


def fit(task: Task, run: Run) -> None:
    """Train from the checkpoint in the run's folder, if there is one, and export the result."""
    schedule, network = run.recipe.schedule, task.network
    optimisers = _optimisers(network, schedule)
    done, seconds = _resume(run, network, optimisers)
    last = min(schedule.steps, run.max_steps or schedule.steps)
    losses, started = [], time.process_time() - seconds
    for step in tqdm(range(done + 1, last + 1), initial=done, total=last, unit="step", mininterval=2):
        # Seeding each step makes a resumed run the same as an unbroken one.
        random = np.random.default_rng([schedule.seed, step])
        torch.manual_seed(int(random.integers(2**31)))
        network.train()
        with torch.autocast("cpu", enabled=schedule.mixed_precision and has_bf16()):
            loss = task.loss(random)
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        for optimiser in optimisers:
            for group in optimiser.param_groups:
                group["lr"] = _learning_rate(schedule, step)
            optimiser.step()
        losses.append(loss.item())
        if step % schedule.check_every == 0 or step == last:
            seconds = time.process_time() - started
            _save(run, network, optimisers, step, seconds)
            _report(task, run, {"step": step, "cpu_seconds": round(seconds), "loss": float(np.mean(losses))})
            losses = []
    network.eval()
    task.export()


def _learning_rate(schedule: Schedule, step: int) -> float:
    progress = (step - 0.5) / schedule.steps
    rise = progress / schedule.warm_up if schedule.warm_up else 1
    return schedule.learning_rate * min(rise, (1 - progress) / (1 - schedule.warm_up))


def _optimisers(network: nn.Module, schedule: Schedule) -> list[torch.optim.Optimizer]:
    tables = {id(module.weight) for module in network.modules() if isinstance(module, nn.Embedding)}
    hidden, matrices, vectors = [], [], []
    for weights in filter(lambda weights: weights.requires_grad, network.parameters()):
        if weights.ndim < 2:
            vectors.append(weights)
        elif schedule.muon and id(weights) not in tables and min(len(weights), weights[0].numel()) >= 32:
            hidden.append(weights)
        else:
            matrices.append(weights)
    groups = [
        {"params": matrices, "weight_decay": schedule.weight_decay},
        {"params": vectors, "weight_decay": 0},
    ]
    adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    return [adam, Muon(hidden, schedule.weight_decay)] if hidden else [adam]


def _report(task: Task, run: Run, record: dict[str, float]) -> None:
    task.network.eval()
    with torch.no_grad():
        record |= task.validate()
    line = json.dumps({name: round(figure, 4) for name, figure in record.items()})
    tqdm.write(line)
    with (run.out / LOG_FILE).open("a") as log:
        print(line, file=log)


def _save(
    run: Run, network: nn.Module, optimisers: list[torch.optim.Optimizer], step: int, seconds: float
) -> None:
    states = [optimiser.state_dict() for optimiser in optimisers]
    partial = run.out / f"{CHECKPOINT_FILE}.partial"
    torch.save(
        {"network": network.state_dict(), "optimisers": states, "step": step, "seconds": seconds}, partial
    )
    partial.replace(run.out / CHECKPOINT_FILE)


def _resume(run: Run, network: nn.Module, optimisers: list[torch.optim.Optimizer]) -> tuple[int, float]:
    """The steps and the CPU seconds already spent."""
    if not (run.out / CHECKPOINT_FILE).exists():
        return 0, 0.0
    checkpoint = torch.load(run.out / CHECKPOINT_FILE, weights_only=True)
    network.load_state_dict(checkpoint["network"])
    for optimiser, state in zip(optimisers, checkpoint["optimisers"], strict=True):
        optimiser.load_state_dict(state)
    return checkpoint["step"], checkpoint["seconds"]
