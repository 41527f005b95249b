"""The record of what Dicepress wrote in an output folder, and which names in that folder it may touch."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

import msgspec

_MOST_BYTES = 20_000_000
_UNSAFE = re.compile(r'[\\:*?"<>|\x00-\x1f\ud800-\udfff]|[. ]$|^$|^\.dicepress', re.IGNORECASE)


class Entry(msgspec.Struct, frozen=True):
    name: str
    """The name that was asked for. It differs from the file's own if that name was taken."""
    sha256: str
    group: str
    source: str


class Record(msgspec.Struct):
    format: int = 1
    files: dict[str, Entry] = {}
    """By their paths from the output folder."""
    settings: dict[str, dict[str, dict[str, object]]] = {}
    """By group, and then by source."""

    def has(self, path: str, sha256: str) -> bool:
        """Whether that file was written there. Windows and macOS ignore the capitals in a path, so this does too."""
        return any(entry.sha256 == sha256 and key.casefold() == path.casefold() for key, entry in self.files.items())

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self, order="deterministic")) + b"\n"


def read_record(file: Path, folder: Path) -> Record:
    """A missing or damaged record vouches for nothing. It may be a stranger's, so paths that lead out are dropped."""
    with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
        if file.is_file() and file.stat().st_size <= _MOST_BYTES:
            record = msgspec.json.decode(file.read_bytes(), type=Record)
            record.files = {path: entry for path, entry in record.files.items() if lies_within(folder, path)}
            return record
    return Record()


def lies_within(folder: Path, name: str) -> bool:
    """Whether a name means, on every system, a file in the folder, wherever links lead."""
    if any(_UNSAFE.search(part) for part in name.split("/")):
        return False
    try:
        return (folder / name).parent.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError):  # Links that go round in a circle.
        return False


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def checksum_of(path: Path) -> str | None:
    """None unless it is an ordinary file."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
