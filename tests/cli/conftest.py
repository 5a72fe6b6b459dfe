import pytest
from click.testing import CliRunner

from signloom.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `signloom` on the store in `tmp_path / "data"`."""
    monkeypatch.chdir(tmp_path)
    runner = CliRunner(env={"SIGNLOOM_DATA_DIR": "data", "SIGNLOOM_JOBS": "1"}, catch_exceptions=False)
    return lambda *words, stdin=None: runner.invoke(main, [str(word) for word in words], stdin)
