"""Hatch's build hook: builds the pages, fetches MediaPipe's model files, and puts both in the wheel.

A build without a network, such as Nix's, names a folder of built pages in SIGNLOOM_BUILT_PAGES and
MediaPipe's wheel in SIGNLOOM_TRACKER_WHEEL.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SHIPPED = ("frontend/dist", "glossary", "models")


class ShippedFiles(BuildHookInterface):  # type: ignore[misc, type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        fetch_tracker_models(root / "models" / "tracker")
        if built := os.environ.get("SIGNLOOM_BUILT_PAGES"):
            shutil.copytree(built, root / "frontend" / "dist", dirs_exist_ok=True)
        else:
            build_pages(root / "frontend")
        if version != "editable":
            build_data["force_include"] |= {str(root / name): f"signloom/shipped/{name}" for name in SHIPPED}


def build_pages(frontend: Path) -> None:
    if (npm := shutil.which("npm")) is None:
        raise RuntimeError(
            "Building Signloom's pages needs Node.js 20 or later, with npm. A built wheel does not."
        )
    installed = frontend / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (frontend / "package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--ignore-scripts"], cwd=frontend, check=True)
    subprocess.run([npm, "run", "build"], cwd=frontend, check=True)


def fetch_tracker_models(folder: Path) -> None:
    """Take the files from MediaPipe's wheel. Installing it would pin Python, numpy and OpenCV."""
    source = tomllib.loads((folder / "source.toml").read_text())
    wanted = {folder / Path(member).name: (member, digest) for member, digest in source["files"].items()}
    if all(path.exists() and _digest(path.read_bytes()) == digest for path, (_, digest) in wanted.items()):
        return
    with tempfile.TemporaryDirectory() as downloads:
        found = os.environ.get("SIGNLOOM_TRACKER_WHEEL") or _download(source["wheel"], downloads)
        with zipfile.ZipFile(found) as wheel:
            for path, (member, digest) in wanted.items():
                if _digest(content := wheel.read(member)) != digest:
                    raise RuntimeError(f"{member} is not the file that {folder / 'source.toml'} describes.")
                path.write_bytes(content)


def _download(requirement: list[str], folder: str) -> Path:
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--dest", folder]
    subprocess.run([*pip, *requirement], check=True)
    return next(Path(folder).glob("*.whl"))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
