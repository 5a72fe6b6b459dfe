import subprocess
import sys

from signloom.core.runtime import usual_length


def test_serving_loads_neither_torch_nor_any_telemetry(tmp_path):
    program = (
        "import sys, signloom.web.server, signloom.translator as t; t.Translator().warm_up();"
        "print([m for m in sys.modules if 'telemetry' in m or m in ('torch', 'scipy', 'mediapipe')])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_half_a_minute_of_steps_takes_few_lengths_and_each_is_near():
    usual = {length: usual_length(length) for length in range(1, 226)}
    assert len(set(usual.values())) < 45
    assert all(abs(near / length - 1) < 0.08 for length, near in usual.items())
