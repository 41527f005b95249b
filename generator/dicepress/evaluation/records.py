"""Everything printable, with each figure worked out. Every `str` here is plain text, to be escaped when printed."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, NamedTuple

from dicepress.model import Origin
from dicepress.problems import Place


@dataclass(frozen=True)
class Cited:
    """A figure or other plain text inside prose."""

    text: str
    changed: bool = False
    """A house rule altered it."""
    anchor: str = ""
    """Only words that go in the index have one."""


@dataclass(frozen=True)
class See:
    """A reference to a block, which gains a page number in a publication that holds the block."""

    game: str
    id: str
    title: str
    wording: str = ""
    """Markdown to print instead of the block's title. `title` then has its plain words."""


@dataclass(frozen=True)
class Ruled:
    """The editor's ruling, in the run of a rule. Without `text`, only its mark is wanted."""

    game: str
    id: str
    number: int
    text: "Prose | None"
    changed: bool = False


@dataclass(frozen=True)
class PageBreak:
    """Starts a new page."""


@dataclass(frozen=True)
class Prose:
    """Markdown source (the `str` pieces) and what its citations came to. Blocks stand between paragraphs."""

    pieces: tuple["Piece", ...] = ()
    where: Place = Place()  # noqa: RUF009
    pictures: tuple[tuple[str, Path], ...] = ()
    """Each Markdown picture's address as typed, and the file inside the project that it means."""

    def __bool__(self) -> bool:
        return bool(self.pieces)


@dataclass(frozen=True, kw_only=True)
class Block:
    """What the records of all kinds of block share. Each kind is a module in `blocks`."""

    template: ClassVar[str]
    """The file in templates/blocks/ that prints it."""

    game: str
    id: str
    """Unique in its game; empty for a handout's panel."""
    title: str
    where: Place
    origin: Origin | None = None
    """None where origin is no question, as for a tally or computed odds."""
    text: Prose = Prose()
    wide: bool | None = None
    index: tuple[str, ...] = ()
    index_title: bool = True
    changed: bool = False
    """A house rule altered it."""
    titled: bool = True
    """False where the text round it already says what it is."""
    new_page: bool = False
    keep_together: bool = False

    @property
    def prefers_wide(self) -> bool:
        """Whether it goes across the page when its author has not said. If not, its tables decide."""
        return False

    @property
    def goes_across(self) -> bool:
        return self.prefers_wide if self.wide is None else self.wide


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]
    where: Place
    new_page: bool | None = None
    columns: int | None = None
    spots: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Sheet:
    """A referee sheet. Its rules print their `brief` if they have one, else their text."""

    game: str
    sections: tuple[Section, ...]
    title: str = ""
    """Empty for the game's main sheet."""


@dataclass(frozen=True)
class ScoreSheet:
    fields: tuple[str, ...]
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Ruling:
    id: str
    number: int
    question: Prose
    choice: Prose
    why: Prose
    where: Place
    reading: str = ""
    """For a switch: the reading in force."""
    others: tuple[tuple[str, Prose], ...] = ()
    changed: bool = False


@dataclass(frozen=True)
class Claim:
    text: str
    stated: str
    computed: str
    origin: Origin
    where: Place
    compares: bool = False
    """It states no figure, but that one is above or below another."""
    printed: bool = True


@dataclass(frozen=True)
class HouseRules:
    title: str
    why: Prose
    changes: tuple[tuple[str, str, str], ...]
    """What changed, from what, to what."""
    where: Place


@dataclass(frozen=True)
class Opening:
    """What the first and last pages of a game say."""

    tagline: Prose
    facts: tuple[tuple[str, Prose], ...]
    credit: Prose
    rights: Prose
    picture: Path | None = None


@dataclass(frozen=True)
class Strip:
    title: str
    text: Prose
    results: tuple[str, ...]
    where: Place


NAME_STARTS, NAME_END = "\ufde3\ufde4", "\ufde5"
"""Code points that are never text. In a passage, a name starts with the home or the away side's, and ends with this."""


class Passage(NamedTuple):
    """A stretch of a match's log."""

    title: str
    lines: tuple[str, ...]
    state: tuple[Block, ...] = ()
    """How things stand at its end."""


@dataclass(frozen=True)
class Handout:
    game: str
    code: str
    title: str
    heading: str
    settings: tuple[str, ...]
    """The match's options and any house rules, in words."""
    players: tuple[Block, ...]
    """Safe to show to players, as are the fields above. The rest is the referee's."""
    summary: str
    referee: tuple[Block, ...]
    log: tuple[tuple[str, tuple[str, ...]], ...]
    """Each heading (the first may be empty) with its lines."""
    secret_settings: tuple[str, ...] = ()
    report: tuple[Passage, ...] = ()
    """The log as it is printed."""
    sides: tuple[str, ...] = ()
    """The home and the away side's names, if the game tells them. Everyone may see these."""


Piece = str | Cited | See | Ruled | Block | Sheet | Handout | PageBreak


@dataclass(frozen=True)
class Article:
    title: str
    by: str
    standfirst: Prose
    text: Prose
    new_page: bool
    columns: int
    where: Place
    centre: bool = False
    spots: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Issue:
    """A fanzine's worked-out prose and its files; its settings are on the project's `Fanzine`."""

    articles: tuple[Article, ...]
    back: Prose
    cover: Path | None
    games: tuple[str, ...]
    """The games it draws on, whose credits it must carry."""
    spots: tuple[Path, ...] = ()
