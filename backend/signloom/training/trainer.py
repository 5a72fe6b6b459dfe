"""The one training loop."""

import json
import math
import time
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor, distributed, nn
from tqdm import tqdm

from signloom.core.errors import InputError, SignloomError
from signloom.training.curves import plot_curves
from signloom.training.devices import device, half_format, on_device
from signloom.training.files import drafted
from signloom.training.optimisers import optimisers_of
from signloom.training.recipes import CHECKPOINT_FILE, Run

BEST_FILE, LOG_FILE, CURVES_FILE = "best.pt", "log.jsonl", "curves.png"
Record = dict[str, float]


class Task(Protocol):
    """`loss` and `validate` run on the training device, where `torch.as_tensor` puts their arrays."""

    @property
    def network(self) -> nn.Module: ...

    def loss(self, random: np.random.Generator) -> Tensor:
        """The loss on one batch, drawn with `random`."""

    def validate(self) -> dict[str, float]: ...

    def export(self) -> None:
        """Write the files that serve the network into the run's folder. One process does, on the CPU."""


def fit(task: Task, run: Run) -> None:
    """Train from the checkpoint in the run's folder, if there is one, and export the result."""
    schedule, trainer = run.recipe.schedule, _Trainer(task, run)
    last, losses = min(schedule.steps, run.max_steps or schedule.steps), []
    steps = range(trainer.done + 1, last + 1)
    for step in tqdm(steps, initial=trainer.done, total=last, mininterval=2, disable=not run.leads):
        if trainer.has_stalled:
            break
        losses.append(trainer.step(step))
        if step % schedule.check_every == 0 or step == last:
            trainer.check(step, float(np.mean(losses)))
            losses = []
    task.network.cpu().eval()
    _wait_for_all()
    if schedule.watch:
        task.network.load_state_dict(load(run.out / BEST_FILE))
    if run.leads:
        task.export()
    _wait_for_all()


def load(path: Path) -> Any:
    return torch.load(path, map_location="cpu", weights_only=True)


class _Objective(nn.Module):
    """A task's loss as a forward pass, which is what torch can spread over processes."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self.network, self.forward = task.network, task.loss


class _Trainer:
    def __init__(self, task: Task, run: Run) -> None:
        self._task, self._run, self._schedule = task, run, run.recipe.schedule
        self._network = task.network.to(device())
        self._optimisers = optimisers_of(self._network, self._schedule)
        self._half = half_format() if self._schedule.mixed_precision else None
        self._scaler = torch.GradScaler(device().type, enabled=self._half == torch.float16)
        self._records: list[Record] = []
        if (run.out / CHECKPOINT_FILE).exists():
            self._resume(load(run.out / CHECKPOINT_FILE))
        self._started = time.process_time() - (self._records[-1]["cpu_seconds"] if self._records else 0)
        self._objective: nn.Module = _Objective(task)
        if distributed.is_initialized():
            self._objective = nn.parallel.DistributedDataParallel(
                self._objective, find_unused_parameters=True
            )

    @property
    def done(self) -> int:
        return int(self._records[-1]["step"]) if self._records else 0

    @property
    def has_stalled(self) -> bool:
        return self._checks_since_best() >= (self._schedule.patience or math.inf)

    def step(self, step: int) -> float:
        # Seeding each step makes a resumed run the same as an unbroken one.
        schedule, total = self._schedule, 0.0
        random = np.random.default_rng([schedule.seed, step, self._run.rank])
        torch.manual_seed(int(random.integers(2**31)))
        self._network.train().zero_grad()
        for _ in range(schedule.accumulate):
            with on_device(), torch.autocast(device().type, self._half, enabled=self._half is not None):
                loss = self._objective(random) / schedule.accumulate
            self._scaler.scale(loss).backward()
            total += loss.item()
        for optimiser in self._optimisers:
            self._scaler.unscale_(optimiser)
        norm = nn.utils.clip_grad_norm_(self._network.parameters(), schedule.clip_norm).item()
        if not math.isfinite(total + norm) and not self._scaler.is_enabled():
            raise SignloomError(f"The loss diverged at step {step}. Try a lower schedule.learning_rate.")
        # In fp16 an overflow skips the step for every optimiser: clipping has spread it to all the gradients.
        for optimiser in self._optimisers if math.isfinite(norm) else ():
            for group in optimiser.param_groups:
                group["lr"] = schedule.rate(step) * group["share"]
            optimiser.step()
        self._scaler.update()
        return total

    def check(self, step: int, loss: float) -> None:
        """Validate, and keep what is needed to resume."""
        self._network.eval()
        with on_device(), torch.no_grad():
            figures = {name: float(figure) for name, figure in self._task.validate().items()}
        if (watch := self._schedule.watch) and watch not in figures:
            raise InputError(f"schedule.watch must be one of this task's figures: {', '.join(figures)}.")
        record = [{"step": step, "cpu_seconds": round(time.process_time() - self._started), "loss": loss}]
        record[0] |= figures | ({"trial": True} if self._run.is_trial else {})
        if distributed.is_initialized():
            distributed.broadcast_object_list(record)  # so that all stop at the same step
        self._records += record
        if self._run.leads:
            self._keep()

    def _checks_since_best(self) -> int:
        watch, sign = self._schedule.watch, -1 if self._schedule.better == "higher" else 1
        # A trial may be validated on a few clips, where luck could set a best that is never beaten.
        records = (record for record in self._records if "trial" not in record)
        figures = [sign * record[watch] for record in records if watch and watch in record]
        return len(figures) - 1 - figures.index(min(figures)) if figures else 0

    def _keep(self) -> None:
        out, weights = self._run.out, self._network.state_dict()
        if self._schedule.watch and not self._checks_since_best():
            _save(weights, out / BEST_FILE)
        states = [*(each.state_dict() for each in self._optimisers), self._scaler.state_dict()]
        _save({"network": weights, "optimisers": states, "records": self._records}, out / CHECKPOINT_FILE)
        lines = [json.dumps({name: round(each[name], 4) for name in each}) for each in self._records]
        (out / LOG_FILE).write_text("\n".join(lines) + "\n")
        tqdm.write(lines[-1])
        plot_curves(self._records, out / CURVES_FILE)

    def _resume(self, checkpoint: dict[str, Any]) -> None:
        self._network.load_state_dict(checkpoint["network"])
        *states, scale = checkpoint["optimisers"]
        for optimiser, state in zip(self._optimisers, states, strict=True):
            optimiser.load_state_dict(state)
        if scale:
            self._scaler.load_state_dict(scale)
        self._records = checkpoint["records"]


def _save(state: object, path: Path) -> None:
    with drafted(path) as draft:
        torch.save(state, draft)


def _wait_for_all() -> None:
    if distributed.is_initialized():
        distributed.barrier()
