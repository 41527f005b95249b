"""A PDF file, written as it is made.

A tagged book has an object for every cell of every table. pikepdf would have to parse each one, and hold them all in
memory until the end, so it only prepares the fonts and pictures.
"""

import re
import sys
import zlib
from array import array
from collections import deque
from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from itertools import accumulate, chain

from pikepdf import Name, Object, Pdf, Stream

_IN_A_PACK = 1000
_QUICKLY = 2
"""A level of compression."""
_REFERENCE = re.compile(rb"(\d+) 0 R\b")


def _entry(kind: int, place: int) -> int:
    """One of the cross-reference table's, as eight bytes. The last two number the objects of a pack."""
    return kind << 56 | place << 16


def references(numbers: Sequence[int]) -> str:
    return "%d 0 R " * len(numbers) % tuple(numbers)


class PdfFile:
    """Each object is given its number first, and is written once, at any time before the end."""

    def __init__(self) -> None:
        self.workshop = Pdf.new()
        """Where objects can be made with pikepdf. Those that are adopted are written as they are at the end."""
        self._output = BytesIO()
        self._output.write(b"%PDF-1.7\n%\xbf\xf7\xa2\xfe\n")
        self._entries = array("Q", [0xFFFF])
        self._runs: list[range] = []
        self._unpacked: list[str] = []
        self._adopted: dict[int, int] = {}
        self._to_copy: deque[int] = deque()

    def reserve(self, count: int = 1) -> int:
        """The first of so many numbers."""
        self._entries.frombytes(bytes(8 * count))
        return len(self._entries) - count

    def write(self, first: int, *objects: str) -> int:
        """Objects other than streams, numbered from `first`."""
        for start in range(0, len(objects), _IN_A_PACK):
            some = objects[start : start + _IN_A_PACK]
            self._runs.append(range(first + start, first + start + len(some)))
            self._unpacked += some
            if len(self._unpacked) >= _IN_A_PACK:
                self._pack()
        return first

    def add(self, source: str) -> int:
        return self.write(self.reserve(), source)

    def add_stream(self, data: bytes, entries: str = "") -> int:
        return self._stream(self.reserve(), zlib.compress(data, _QUICKLY), f"{entries}/Filter/FlateDecode")

    def _stream(self, number: int, data: bytes, entries: str) -> int:
        self._entries[number] = _entry(1, self._output.tell())
        opening = f"{number} 0 obj\n<<{entries}/Length {len(data)}>>\nstream\n".encode("latin-1")
        self._output.writelines((opening, data, b"\nendstream\nendobj\n"))
        return number

    def _pack(self) -> None:
        """Puts the waiting objects in one compressed stream."""
        objects, pack = self._unpacked, self.reserve()
        places = zip(
            chain.from_iterable(self._runs), accumulate((len(it) + 1 for it in objects), initial=0), strict=False
        )
        index = "%d %d " * len(objects) % tuple(chain.from_iterable(places))
        data = zlib.compress((index + "\n".join(objects)).encode("latin-1"), _QUICKLY)
        self._stream(pack, data, f"/Type/ObjStm/N {len(objects)}/First {len(index)}/Filter/FlateDecode")
        entry = _entry(2, pack)
        for run in self._runs:
            self._entries[run.start : run.stop] = array("Q", range(entry, entry + len(run)))
            entry += len(run)
        self._runs, self._unpacked = [], []

    def adopt(self, made: Object) -> int:
        """The number in this file of one of the workshop's objects."""
        return self._number_of((made if made.is_indirect else self.workshop.make_indirect(made)).objgen[0])

    def _number_of(self, in_workshop: int) -> int:
        if in_workshop not in self._adopted:
            self._adopted[in_workshop] = self.reserve()
            self._to_copy.append(in_workshop)
        return self._adopted[in_workshop]

    def _source(self, made: Object) -> str:
        renumbered = _REFERENCE.sub(lambda it: b"%d 0 R" % self._number_of(int(it[1])), made.unparse(resolved=True))
        return renumbered.decode("latin-1")

    def _copy(self, in_workshop: int) -> None:
        made, number = self.workshop.get_object(in_workshop, 0), self._adopted[in_workshop]
        if not isinstance(made, Stream):
            self.write(number, self._source(made))
            return
        data, entries = made.read_raw_bytes(), made.stream_dict
        if Name.Filter not in entries:
            data, entries.Filter = zlib.compress(data), Name.FlateDecode
        entries.Length = 0
        self._stream(number, data, self._source(entries)[2:-2].replace("/Length 0 ", ""))

    def finish(self, catalogue: int, information: int) -> bytes:
        with self.workshop:
            while self._to_copy:
                self._copy(self._to_copy.popleft())
        if self._unpacked:
            self._pack()
        table, start = self.reserve(), self._output.tell()
        self._entries[table] = _entry(1, start)
        entries = array("Q", self._entries)
        if sys.byteorder == "little":
            entries.byteswap()
        name = sha256(self._output.getbuffer()).hexdigest()[:32]
        trailer = f"/Size {len(entries)}/Root {catalogue} 0 R/Info {information} 0 R/ID[<{name}><{name}>]"
        self._stream(table, zlib.compress(entries, _QUICKLY), f"/Type/XRef/W[1 5 2]{trailer}/Filter/FlateDecode")
        self._output.write(b"startxref\n%d\n%%%%EOF\n" % start)
        return self._output.getvalue()
