"""From a torch module to the file that `core.network.Network` serves."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn


def export_network(
    module: nn.Module, inputs: dict[str, Tensor], varying: dict[str, list[int]], path: Path
) -> None:
    """`varying` lists each input's free axes."""
    axes = {name: {axis: f"{name}_{axis}" for axis in free} for name, free in varying.items()}
    traced = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            traced,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes=axes,
            dynamo=False,
        )
    model = onnx.load_from_string(traced.getvalue())
    _halve_weights(model.graph)
    onnx.save(model, path)


def _halve_weights(graph: onnx.GraphProto) -> None:
    """They are stored as fp16, and are fp32 again once the network is loaded."""
    for weight in graph.initializer:
        if weight.data_type == onnx.TensorProto.FLOAT:
            name, values = weight.name, onnx.numpy_helper.to_array(weight)
            weight.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)
