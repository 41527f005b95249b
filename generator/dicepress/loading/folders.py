"""Finds a project's folder, its games' folders, and the YAML files in them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from dicepress import bundled
from dicepress.file_names import is_yaml
from dicepress.model.scalars import slug
from dicepress.problems import UsageError

_NOT_CONTENT = {"build", "templates", "node_modules", "venv"}
_THEME_KEY = re.compile(
    rb"(?m)^(?:\xef\xbb\xbf)?(?:based_on|fonts?|page_colo|black_and|\w+_(?:font|ink|sizes)|pale|dice|formats|sizes|scales)\w*:"
)


def yaml_named(folder: Path, stem: str) -> Path | None:
    return next((path for path in (folder / f"{stem}.yaml", folder / f"{stem}.yml") if path.is_file()), None)


def find_project(path: Path | None) -> Path:
    """The folder meant: the one given, else the project that we are in, else the bundled compendium."""
    folder = Path.cwd() if path is None else path.parent if path.is_file() else path
    if yaml_named(folder, "dicepress") or yaml_named(folder, "game"):
        return folder.absolute()
    if path is None:
        return next((parent for parent in folder.parents if yaml_named(parent, "dicepress")), bundled.CONTENT)
    if path.is_file():
        raise UsageError(f"'{path}' is in no project's folder. Give house rules or teams as --house {path}.")
    if not path.exists() and str(path).replace("\\", "/").partition("/")[0] in game_folders(find_project(None)):
        raise UsageError(
            f"'{path}' names a game, and a project's folder belongs here. To build it, write --only {path}."
        )
    fault = "has no dicepress.yaml or game.yaml" if path.exists() else "does not exist"
    raise UsageError(f"'{path}' {fault}. Name a project's folder, or start one with 'dicepress new'.")


def _is_a_theme(folder: Path) -> bool:
    """A game may keep rules of its own in a theme.yaml or pages.yaml, so their keys decide."""
    files = filter(None, (yaml_named(folder, stem) for stem in ("theme", "pages")))
    return any(_THEME_KEY.search(path.read_bytes()) for path in files)


def yaml_files(folder: Path, deep: bool) -> Iterator[Path]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name.startswith((".", "~")):
            continue
        if entry.is_dir():
            path = folder / entry.name
            wanted = deep and entry.name not in _NOT_CONTENT and not entry.is_symlink()
            if wanted and not yaml_named(path, "game") and not _is_a_theme(path):
                yield from yaml_files(path, deep)
        elif is_yaml(entry.name):
            yield folder / entry.name


def game_folders(root: Path) -> dict[str, Path]:
    parents = [root, root / "games"] if (root / "games").is_dir() else [root]
    folders = [root] if yaml_named(root, "game") else [path for parent in parents for path in sorted(parent.iterdir())]
    names = {path: path.resolve().name for path in folders if yaml_named(path, "game")}
    return {name if re.fullmatch("[a-z0-9_-]+", name) else slug(name) or "game": path for path, name in names.items()}
