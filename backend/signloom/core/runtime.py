"""The one inference runtime, OpenVINO. Import it from here and nowhere else."""

import sys
from collections import deque
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# `import openvino` also loads its converter, which sends a usage event to Intel. With the converter
# marked as absent, the runtime loads alone and makes no connection.
sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]

import openvino as openvino  # noqa: E402

# The bindings build their tables of numpy types on first use, and deadlock if two threads get there together.
_ = openvino.Tensor(np.zeros(1, np.float32)).data


def sigmoid(logits: NDArray[Any]) -> NDArray[Any]:
    return 0.5 + 0.5 * np.tanh(logits / 2)


@cache
def core() -> openvino.Core:
    return openvino.Core()


class Network:
    """A model file (`.xml`, `.onnx` or `.tflite`) that many threads may call. A call takes one core."""

    def __init__(self, model: Path | openvino.Model, *, exact: bool = True, at_once: int = 1) -> None:
        """Without `exact`, a processor that has bf16 or fp16 uses it. Calls past `at_once` wait."""
        options: dict[str, Any] = {
            "INFERENCE_NUM_THREADS": at_once,
            "NUM_STREAMS": at_once,
            "ENABLE_CPU_PINNING": False,
        }
        if exact:
            options["INFERENCE_PRECISION_HINT"] = "f32"
        self._compiled = core().compile_model(model, "CPU", options)
        self._shared = at_once > 1
        self._idle: deque[openvino.InferRequest] = deque()

    def __call__(self, *inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        try:
            request = self._idle.pop()
        except IndexError:
            request = self._compiled.create_infer_request()
        if self._shared:
            # Only an asynchronous call is handed to whichever stream is free.
            request.start_async(list(inputs))
            request.wait()
            outputs = request.results.to_tuple()
        else:
            outputs = request.infer(list(inputs)).to_tuple()
        self._idle.append(request)
        return outputs
