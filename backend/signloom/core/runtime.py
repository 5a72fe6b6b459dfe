"""The one inference runtime, OpenVINO. Import it from here and nowhere else."""

import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

# `import openvino` also loads its converter, which sends a usage event to Intel. With the converter
# marked as absent, the runtime loads alone and makes no connection.
sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]

import openvino as openvino


@cache
def core() -> openvino.Core:
    return openvino.Core()


class Network:
    """A model file (`.xml`, `.onnx` or `.tflite`) that runs on the calling thread, from any number of them."""

    def __init__(self, model: Path | openvino.Model, *, exact: bool = True) -> None:
        """Without `exact`, a processor that has bf16 or fp16 uses it."""
        options: dict[str, Any] = {"INFERENCE_NUM_THREADS": 1, "NUM_STREAMS": 1, "ENABLE_CPU_PINNING": False}
        if exact:
            options["INFERENCE_PRECISION_HINT"] = "f32"
        self._compiled = core().compile_model(model, "CPU", options)
        self._local = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        return self._local.request.infer(list(inputs)).to_tuple()
