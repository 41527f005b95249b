"""Putting finished files in the output folder: all of them or none, and never in place of someone else's."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from dicepress.file_names import safe_file_name
from dicepress.pipeline.record import Entry, Record, checksum, checksum_of, lies_within, read_record
from dicepress.problems import MachineError, UsageError

RECORD = ".dicepress-files.json"
LOCK = ".dicepress-lock"
DRAFTS = ".dicepress-drafts"


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turns a failure to write a file or folder into a message that names it and gives the remedy."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            remedy = "Free some space, or choose another folder with --out."
        elif isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
            remedy = "Close the program that has it open, such as a PDF viewer, and try again."
        elif isinstance(error, FileExistsError | NotADirectoryError):
            remedy = "A file is in the way of a folder. Move it, or choose another folder with --out."
        else:
            remedy = "Choose another folder with --out."
        raise MachineError(f"Cannot write {path}: {error.strerror or error}. {remedy}") from error


@dataclass(frozen=True)
class Delivery:
    paths: list[Path]
    """Where the files now are, in the order given."""
    notes: list[str]
    """Lines for the user, about files of theirs that were left alone."""


class Output:
    """An output folder. A file in it is Dicepress's own only if the record lists it and it has not changed since."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._drafts = folder / DRAFTS

    def deliver(
        self,
        files: Iterable[tuple[str, bytes]],
        *,
        group: str = "build",
        source: str = "",
        complete: bool = False,
        settings: Mapping[str, object] | None = None,
        versions: Mapping[str, Iterable[str]] = {},
    ) -> Delivery:
        """Writes (name, contents) pairs, whose names use `/`. If one cannot be written, all are left as they were.

        `group` names the command and `source` the project. With `complete`, their files that are not among these are
        out of date, and are removed. `settings` are plain values, kept for `Output.settings`. `versions` gives, for
        a name, other files with the same pages: if it has changed, any of those that is not among these is removed.
        """
        with self._locked() as before:
            changes = _Changes(self.folder, self._drafts)
            entries, drafts = [], {}
            for name, data in files:
                entries.append(entry := Entry(name, checksum(data), group, source))
                place, found = self._place(name, before, entry.sha256)
                if found != entry.sha256:
                    with explaining(self.folder / place):
                        drafts[name] = changes.draft(data)
            after = Record(files=dict(before.files), settings={key: dict(it) for key, it in before.settings.items()})
            if settings is not None:
                after.settings.setdefault(group, {})[source] = dict(settings)
            delivered = {self._settle(entry, drafts.get(entry.name), before, changes): entry for entry in entries}
            after.files |= delivered
            notes = [self._kept(entry.name, place, before) for place, entry in delivered.items()]
            outdated = {other for name in drafts for other in versions.get(name, ())}
            if complete:
                outdated |= {it.name for it in before.files.values() if (it.group, it.source) == (group, source)}
            notes += self._retire(after, delivered, outdated, changes)
            changes.commit(after.encoded() if after != before else None)
        return Delivery([self.folder / place for place in delivered], [note for note in notes if note])

    def current(self) -> dict[str, Path]:
        """The recorded files that are still as they were written, by the names that they were delivered under."""
        files = self._record().files
        return {it.name: self.folder / place for place, it in files.items() if self._found(place) == it.sha256}

    def settings(self, group: str = "build", source: str = "") -> Mapping[str, object]:
        """Those last delivered. The record can be edited, so check each value before use."""
        return self._record().settings.get(group, {}).get(source, {})

    def places(self, names: Iterable[str]) -> dict[str, str]:
        """The path from the folder at which a file of each name would be put now. Links should use these."""
        record = self._record()
        return {name: self._place(name, record, None)[0] for name in names}

    def _record(self) -> Record:
        record = read_record(self.folder / RECORD, self.folder)
        # A delivery that was killed as it moved its files into place leaves the record that it meant to write.
        intended = read_record(self._drafts / RECORD, self.folder).files
        record.files |= {place: entry for place, entry in intended.items() if self._found(place) == entry.sha256}
        return record

    @contextmanager
    def _locked(self) -> Iterator[Record]:
        """Waits for any other delivery to end, and clears up after one that was killed."""
        from filelock import FileLock

        with explaining(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / LOCK):
                record = self._record()
                if self._drafts.is_symlink() or self._drafts.is_file():
                    self._drafts.unlink()
                elif self._drafts.exists():
                    recovery = _Changes(self.folder, self._drafts)
                    recovery.draft(record.encoded()).replace(self.folder / RECORD)
                    shutil.rmtree(self._drafts, ignore_errors=True)
                try:
                    yield record
                finally:
                    shutil.rmtree(self._drafts, ignore_errors=True)

    def _found(self, place: str) -> str | None:
        """The checksum of the file that is there. One that cannot be read is not known to be Dicepress's."""
        with suppress(OSError):
            return checksum_of(self.folder / place)
        return None

    def _place(self, name: str, record: Record, wanted: str | None) -> tuple[str, str | None]:
        """The first of NAME.pdf, NAME.new.pdf, NAME.new-2.pdf and so on that is free or ours, and its checksum."""
        if not lies_within(self.folder, safe_file_name(name)):
            raise UsageError(
                f"'{name}' would lie outside {self.folder}, or is no name for a file. Give it a plain name."
            )
        first = PurePosixPath(safe_file_name(name))
        for attempt in count():
            mark = "" if attempt == 0 else ".new" if attempt == 1 else f".new-{attempt}"
            place = str(first.with_name(first.stem + mark + first.suffix))
            with explaining(self.folder / place):
                found = checksum_of(self.folder / place)
            if not os.path.lexists(self.folder / place) or (found and (found == wanted or record.has(place, found))):
                break
        return place, found

    def _settle(self, entry: Entry, draft: Path | None, record: Record, changes: "_Changes") -> str:
        """Looks again, since making the other files may have taken long enough for someone to save over this one."""
        place, found = self._place(entry.name, record, entry.sha256)
        if found != entry.sha256:
            if draft is None:
                raise MachineError(f"{self.folder / entry.name} changed while Dicepress was writing. Try again.")
            changes.moves[place] = draft
        return place

    def _kept(self, name: str, place: str, record: Record) -> str:
        usual = safe_file_name(name)
        if place == usual:
            return ""
        reason = "has changed since Dicepress wrote it" if usual in record.files else "is not on record as Dicepress's"
        return (
            f"Kept {self.folder / usual}, which {reason}. The new one is {self.folder / place}; "
            "to give it the usual name next time, move the other away."
        )

    def _retire(
        self, record: Record, delivered: dict[str, Entry], outdated: set[str], changes: "_Changes"
    ) -> list[str]:
        """Removes earlier copies of the delivered files, and those with `outdated` names. Gives notes."""
        names, notes = {entry.name for entry in delivered.values()}, []
        folded = {place.casefold(): self.folder / place for place in delivered}
        for place, entry in list(record.files.items()):
            path, twin = self.folder / place, folded.get(place.casefold())
            if place in delivered or not (entry.name in names or entry.name in outdated):
                continue
            # Windows and macOS ignore capitals, so an old name can mean a file that has just been delivered.
            if not os.path.lexists(path) or (twin and twin.exists() and path.exists() and twin.samefile(path)):
                del record.files[place]
            elif self._found(place) == entry.sha256:
                changes.moves[place] = None
                del record.files[place]
            elif entry.name not in names:
                notes.append(f"Kept {path}, which has changed since Dicepress wrote it. It is no longer built.")
        return notes


class _Changes:
    """Files to be put in place or removed, together or not at all."""

    def __init__(self, folder: Path, drafts: Path) -> None:
        self._folder, self._drafts = folder, drafts
        self.moves: dict[str, Path | None] = {}
        """For each place, the draft that goes there, or None to remove what is there."""

    def draft(self, data: bytes) -> Path:
        with (path := self._spare_name()).open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        return path

    def commit(self, record: bytes | None) -> None:
        if record is not None:
            self.moves[RECORD] = self.draft(record).replace(self._drafts / RECORD)
        backups = {place: self._backup(self._folder / place) for place in self.moves}
        begun = []
        try:
            for place, draft in self.moves.items():
                begun.append(place)
                with explaining(path := self._folder / place):
                    _put(draft, path)
        except BaseException:
            for place in reversed(begun):
                with suppress(OSError):  # The file that could not be changed cannot be changed back, and need not be.
                    _put(backups[place], self._folder / place)
            raise
        finally:
            self._remove_empty_folders()

    def _spare_name(self) -> Path:
        self._drafts.mkdir(exist_ok=True)
        return self._drafts / os.urandom(8).hex()

    def _backup(self, path: Path) -> Path | None:
        if not path.is_file():
            return None
        with explaining(path):
            backup = shutil.copyfile(path, self._spare_name())
        with suppress(OSError):  # Some disks, such as memory sticks, do not let dates and permissions be set.
            shutil.copystat(path, backup)
        return backup

    def _remove_empty_folders(self) -> None:
        for place in self.moves:
            with suppress(OSError):
                for parent in PurePosixPath(place).parents[:-1]:
                    (self._folder / parent).rmdir()


def _put(file: Path | None, path: Path) -> None:
    if file is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        file.replace(path)
