"""New projects: the starter, or a copy of a bundled game. Nothing that exists is ever replaced."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dicepress import bundled
from dicepress.exchange.schema import schema_text
from dicepress.exchange.yaml_output import scalar
from dicepress.file_names import safe_file_name
from dicepress.loading.folders import game_folders
from dicepress.model import FORMAT
from dicepress.problems import UsageError, suggest

SCHEMA_FILE = "dicepress.schema.json"
STARTER = bundled.TEMPLATES / "starter"


def schema_comment(schema: Path) -> str:
    return f"# yaml-language-server: $schema={schema.as_posix()}\n"


def is_unused(folder: Path) -> bool:
    """It is empty, or not there yet."""
    return not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot write in {folder}: {error.strerror}. Choose another folder.") from None


def new_project(folder: Path, game: str | None = None) -> list[Path]:
    """Writes a working project. Inside an existing project, it writes only the game, which joins the others."""
    if game is None:
        source = next(STARTER.glob("*/game.yaml")).parent
    else:
        games = game_folders(bundled.CONTENT)
        if game not in games:
            raise UsageError(f"There is no bundled game '{game}'. {suggest(game, games)}")
        source = games[game]
    if (folder.absolute().parent / "dicepress.yaml").is_file():
        return _create(folder, _files(source))
    if game is None:
        return _create(folder, _files(STARTER))
    copied = {game / name: data for name, data in _files(source).items()}
    return _create(folder, {**_manifest(folder, game), **copied})


def new_project_with(folder: Path, game: str) -> list[Path]:
    """A project that draws on a bundled game, and has no copy of it."""
    return _create(folder, _manifest(folder, game))


def _manifest(folder: Path, game: str) -> dict[Path, bytes]:
    text = f"format: {FORMAT}\ntitle: {scalar(_title(folder))}\ngames: [{game}]  # List more bundled games here.\n"
    return {Path("dicepress.yaml"): text.encode()}


def new_empty_game(folder: Path) -> list[Path]:
    return _create(folder, {Path("game.yaml"): f"format: {FORMAT}\ntitle: {scalar(_title(folder))}\n".encode()})


def _title(folder: Path) -> str:
    words = " ".join(re.findall(r"[^\W_]+", folder.resolve().name)) or "Compendium"
    return words[0].upper() + words[1:]


def _files(source: Path) -> dict[Path, bytes]:
    paths = (path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file())
    return {path: (source / path).read_bytes() for path in paths if path.parts[0] != "build"}


def _create(folder: Path, files: Mapping[Path, bytes]) -> list[Path]:
    if folder.name != safe_file_name(folder.name):
        raise UsageError(f"Windows keeps the name '{folder.name}' for a device. Name another folder.")
    planned = {folder / SCHEMA_FILE: schema_text().encode()}
    for name, data in files.items():
        schema = Path(*[".."] * (len(name.parts) - 1), SCHEMA_FILE)
        planned[folder / name] = (schema_comment(schema).encode() if name.suffix == ".yaml" else b"") + data
    with writing_in(folder):
        needed = {parent for path in planned for parent in path.parents}
        manifests = [folder / f"{stem}.{end}" for stem in ("dicepress", "game") for end in ("yaml", "yml")]
        taken = [path for path in (*manifests, *planned) if path.exists() or path.is_symlink()]
        if taken := taken or [path for path in needed if path.is_file()]:
            raise UsageError(f"{taken[0]} already exists, so nothing was written. Name a new or empty folder.")
        for path, data in planned.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(data)
    return list(planned)
