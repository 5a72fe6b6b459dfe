"""Our own networks, on ONNX Runtime. Import it from here and nowhere else.

Their inputs have any length. OpenVINO would compile kernels for each length, and keep them.
"""

import os
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from signloom.core.errors import SignloomError

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # else it reports to Microsoft from the moment that it loads

import onnxruntime


class Network:
    """An `.onnx` file that many threads may call. A call takes one core."""

    def __init__(self, file: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # both keep what a call has needed
        try:
            self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors have no class in common
            raise SignloomError(f"The network {file} is missing or damaged: {error}") from error
        self._names = [each.name for each in self._session.get_inputs()]

    def __call__(self, *inputs: NDArray[Any]) -> list[NDArray[Any]]:
        return self._session.run(None, dict(zip(self._names, inputs, strict=True)))
