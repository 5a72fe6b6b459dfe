"""Where training runs, in which number format, and beside which other processes."""

import atexit
import os
from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from functools import cache
from typing import Any

import torch
from torch import distributed

from signloom.core.runtime import core

# oneDNN compiles a kernel for each shape and keeps 1,024. With batches of many lengths, that doubles a step.
for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
    os.environ.setdefault(variable, "12000")

LONGEST_WAIT = timedelta(hours=12)  # the others wait while one process calibrates and exports, on the CPU


@cache
def device() -> torch.device:
    """This process's GPU, or else the CPU. Under `torchrun`, the first call also joins the others."""
    chosen = torch.device("cpu")
    if torch.cuda.is_available():
        torch.cuda.set_device(chosen := torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))))
    if distributed.is_torchelastic_launched():
        distributed.init_process_group("nccl" if chosen.type == "cuda" else "gloo", timeout=LONGEST_WAIT)
        atexit.register(distributed.destroy_process_group)
    return chosen


def on_device() -> AbstractContextManager[Any]:
    """Within it, `torch.as_tensor` and torch's other makers of tensors use the device."""
    return nullcontext() if device().type == "cpu" else device()  # it costs a Python call for each operation


@cache
def half_format() -> torch.dtype | None:
    """The 16-bit format that the device computes in at full speed."""
    if device().type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES") else None


def has_bf16() -> bool:
    return half_format() == torch.bfloat16
