"""Where the shipped files are: inside the package in a wheel, at the top of a checkout otherwise."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

MODELS = _ROOT / "models"
GLOSSARY = _ROOT / "glossary"
PAGES = _ROOT / "frontend" / "dist"

STORE_FILE = "glossary.sqlite3"  # in the data folder
RECIPE_FILE = "recipe.toml"
