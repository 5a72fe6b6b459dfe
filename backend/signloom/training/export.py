"""From a torch module to the files that `core.runtime.Network` serves."""

import tempfile
import warnings
from pathlib import Path

import torch
from torch import Tensor, nn

from signloom.core.runtime import core, openvino


def export_network(
    module: nn.Module, inputs: dict[str, Tensor], varying: dict[str, list[int]], path: Path
) -> None:
    """Write `path` (`.xml`) and its fp16 weights (`.bin`). `varying` lists each input's free axes."""
    axes = {name: {axis: f"{name}_{axis}" for axis in free} for name, free in varying.items()}
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        traced = Path(folder) / "network.onnx"
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            traced,
            input_names=list(inputs),
            dynamic_axes=axes,
            dynamo=False,
        )
        openvino.save_model(core().read_model(traced), path, compress_to_fp16=True)
