"""The one cache: finished work of every stage, kept under a digest of all that went into it."""

import hashlib
import sqlite3
import time
import zlib
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing, suppress
from functools import cache, lru_cache
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar, cast

import msgspec

T = TypeVar("T")

FOLDER = ".dicepress-cache"
_MOST_BYTES = 300_000_000
_MOST_UNSAVED_BYTES = 2_000_000
_LARGE_ENTRY = 5_000_000
_LARGE_FILE = 100_000
_SECONDS_IN_A_DAY = 86_400


def digest(*things: object) -> str:
    """A short name for some bytes, or for plain values whose `repr` says all about them."""
    found = hashlib.sha256()
    for thing in things:
        data = thing if isinstance(thing, bytes) else repr(thing).encode()
        found.update(b"%d:" % len(data))
        found.update(data)
    return found.hexdigest()[:32]


def file_digest(path: Path) -> str:
    """Of its contents. A large file, such as a photograph, is read again only once it has been saved again."""
    status = path.stat()
    if status.st_size < _LARGE_FILE:
        return digest(path.read_bytes())
    return _large_file_digest(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino))


@lru_cache(maxsize=4096)
def _large_file_digest(path: Path, _version: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    return digest(*(part for path in sorted(paths) if path.is_file() for part in (path.name, file_digest(path))))


@cache
def code_version(*packages: str) -> str:
    """Changes with the source of these packages of ours, or of them all if none is named. It belongs in every key."""
    root = Path(__file__).parent
    return digest_files(path for name in packages or [""] for path in (root / name).rglob("*.py"))


class Cache:
    """Holds plain data and dataclasses, never pickles, so that a cache sent with a project cannot run code.

    Whatever goes wrong with the file only makes the build slower. Without a folder, nothing is written to disk.
    """

    def __init__(self, folder: Path | None = None, writes: bool = True) -> None:
        self._writes = writes
        self.file = folder / "cache.sqlite" if folder else None
        self._database: sqlite3.Connection | None = None
        self.unsaved: dict[str, bytes] = {}
        self._unsaved_bytes = 0
        self._used: set[str] = set()
        self._lock = RLock()
        """The preview draws pages, and so asks for photographs, in one thread while it builds in another."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker's copy only reads the file. What it adds stays `unsaved`, for the parent to take."""
        return Cache, (self.file and self.file.parent, False)

    def get(self, key: str, kind: type[T]) -> T | None:
        with self._lock:
            entry = self.unsaved.get(key) or self._read(key)
        # The first four bytes are a checksum of the rest.
        if not entry or zlib.crc32(entry[4:]).to_bytes(4) != entry[:4]:
            return None
        try:
            found: T = _decoder(cast(Hashable, kind)).decode(entry[4:])
        except msgspec.DecodeError:
            return None
        return found

    def put(self, key: str, value: object) -> None:
        data = msgspec.msgpack.encode(value, enc_hook=str)
        with self._lock:
            self.unsaved[key] = zlib.crc32(data).to_bytes(4) + data
        self._unsaved_bytes += len(data)
        if self._unsaved_bytes > _MOST_UNSAVED_BYTES:
            self.save()

    def recall(self, key: str, kind: type[T], work_out: Callable[[], T]) -> T:
        """What is kept under the key, or else what `work_out` gives, which is then kept."""
        found = self.get(key, kind)
        if found is None:
            self.put(key, found := work_out())
        return found

    def save(self) -> None:
        """Writes the new entries, and notes which old ones are still in use."""
        with self._lock:
            self._save()

    def _save(self) -> None:
        self._unsaved_bytes = 0
        if not (self.file and self._writes) or not (self.unsaved or self._used):
            return
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            with self._open(self.file) as database:
                today = _today()
                database.executemany("UPDATE entries SET day = ? WHERE key = ?", ((today, key) for key in self._used))
                rows = ((key, today, entry) for key, entry in self.unsaved.items())
                database.executemany("REPLACE INTO entries VALUES (?, ?, ?)", rows)
        except (OSError, sqlite3.Error) as error:
            self._discard_if_damaged(error)
        else:
            self.unsaved, self._used = {}, set()

    def close(self) -> None:
        """Saves, and drops the entries longest unused if the file has grown too large."""
        self.save()
        if self._database and self.file:
            with suppress(OSError, sqlite3.Error), closing(self._database) as database, database:
                if self._writes and self.file.stat().st_size > _MOST_BYTES:
                    # Each edit to an illustrated book leaves a large PDF, which must not push out the work behind it.
                    order = f"day DESC, length(entry) > {_LARGE_ENTRY}, rowid DESC"
                    sizes = f"SELECT key, sum(length(entry)) OVER (ORDER BY {order}) AS kept FROM entries"
                    surplus = f"SELECT key FROM ({sizes}) WHERE kept > ?"
                    database.execute(f"DELETE FROM entries WHERE key IN ({surplus})", [_MOST_BYTES * 0.8])
        self._database = None

    def _read(self, key: str) -> bytes | None:
        if not self.file or not (self._database or self.file.is_file()):
            return None
        try:
            row = self._open(self.file).execute("SELECT entry, day FROM entries WHERE key = ?", [key]).fetchone()
        except sqlite3.Error as error:
            self._discard_if_damaged(error)
            return None
        if row and row[1] != _today():
            self._used.add(key)
        return row[0] if row and isinstance(row[0], bytes) else None

    def _open(self, file: Path) -> sqlite3.Connection:
        if self._database is None:
            self._database = sqlite3.connect(file, check_same_thread=False)
            self._database.executescript(
                "PRAGMA auto_vacuum = FULL; PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;"
                "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, day INTEGER, entry BLOB)"
            )
        return self._database

    def _discard_if_damaged(self, error: Exception) -> None:
        """A file that is only locked by another build, or whose disk is full, is left alone."""
        if self._database:
            self._database.close()
        self._database = None
        if self.file and type(error) is sqlite3.DatabaseError:
            with suppress(OSError):
                self.file.unlink()


def _today() -> int:
    return int(time.time()) // _SECONDS_IN_A_DAY


@cache
def _decoder(kind: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(kind)
