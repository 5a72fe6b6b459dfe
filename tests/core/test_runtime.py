import subprocess
import sys


def test_serving_loads_neither_torch_nor_any_telemetry(tmp_path):
    """Each runtime's telemetry would start by leaving an identifier in the home folder."""
    program = (
        "import sys, signloom.web.server, signloom.translator as t; t.Translator().warm_up();"
        "print([m for m in sys.modules if 'telemetry' in m or m in ('torch', 'scipy', 'mediapipe')])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], env={"HOME": tmp_path}, text=True)
    assert loaded.strip() == "[]"
    assert not list(tmp_path.iterdir())
