"""MediaPipe's networks and Whisper, on OpenVINO. Import it from here and nowhere else."""

import sys
from collections import deque
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

# `import openvino` also loads its converter, which sends a usage event to Intel. With the converter
# marked as absent, the runtime loads alone and makes no connection.
sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]

import openvino as openvino  # noqa: E402

# The bindings build their tables of numpy types on first use, and deadlock if two threads get there together.
_ = openvino.Tensor(np.zeros(1, np.float32)).data


@cache
def core() -> openvino.Core:
    return openvino.Core()


class CompiledNetwork:
    """Many threads may call it. A call takes one core, in bf16 or fp16 where the processor has that."""

    def __init__(self, model: openvino.Model, *, at_once: int = 1) -> None:
        """Calls past `at_once` wait."""
        options = {"INFERENCE_NUM_THREADS": at_once, "NUM_STREAMS": at_once, "ENABLE_CPU_PINNING": False}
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
