"""The files that ship with cutgen: sample puzzles, recipes, materials, profiles and outlines."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the folder inside the package; a checkout has it beside the package.
TEMPLATES = (_PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent) / "templates"


def shipped(folder: str, ending: str = "toml") -> dict[str, Path]:
    """The files in one folder of the templates, by name."""
    return {path.stem: path for path in sorted((TEMPLATES / folder).glob(f"*.{ending}"))}
