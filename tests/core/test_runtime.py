import subprocess
import sys

import pytest

from signloom.core.errors import SignloomError
from signloom.core.network import Network
from signloom.core.paths import MODELS


def test_a_network_that_is_missing_or_cut_short_is_named(tmp_path):
    (tmp_path / "cut.onnx").write_bytes((MODELS / "speller" / "network.onnx").read_bytes()[:1000])
    for name in ("cut.onnx", "absent.onnx"):
        with pytest.raises(SignloomError, match=f"{name} is missing or damaged"):
            Network(tmp_path / name)


def test_serving_loads_neither_torch_nor_any_telemetry(tmp_path):
    """Each runtime's telemetry would start by leaving an identifier in the home folder."""
    program = (
        "import sys, signloom.web.server, signloom.translator as t; t.Translator().warm_up();"
        "print([m for m in sys.modules if 'telemetry' in m or m in ('torch', 'scipy', 'mediapipe')])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], env={"HOME": tmp_path}, text=True)
    assert loaded.strip() == "[]"
    assert not list(tmp_path.iterdir())
