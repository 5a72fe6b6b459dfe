import subprocess
import sys


def test_serving_loads_neither_torch_nor_any_telemetry(tmp_path):
    program = (
        "import sys, signloom.web.server, signloom.translator as t; t.Translator().warm_up();"
        "print([m for m in sys.modules if 'telemetry' in m or m in ('torch', 'scipy', 'mediapipe')])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
