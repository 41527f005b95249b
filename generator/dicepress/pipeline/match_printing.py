"""Printing a run of matches. Only a few are in hand at a time, so memory does not grow with the run."""

import asyncio
import pickle
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from dicepress.evaluation.records import Handout
from dicepress.layout.flow import Page
from dicepress.layout.typesetter import together
from dicepress.matches.betting import Bookmaker
from dicepress.matches.setup import MatchSetup
from dicepress.pdf.binder import About, Binder
from dicepress.pipeline.choices import Choices
from dicepress.pipeline.output import Output
from dicepress.pipeline.session import Session
from dicepress.pipeline.workers import unpickled
from dicepress.publications.handouts import match_copies, strip_pages
from dicepress.publications.printing import Printing
from dicepress.resolved import ResolvedGame, ResolvedProject


class PrintedMatches(NamedTuple):
    matches: list[tuple[str, str]]
    """Each match's code and heading, which give nothing away."""
    paths: list[Path]
    notes: list[str]
    duplex: bool


def print_matches(
    session: Session,
    setup: MatchSetup,
    seeds: Sequence[int],
    strip_seeds: Sequence[int],
    out: Path,
    choices: Choices,
    odds: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> PrintedMatches:
    """Writes both copies of every match, then the players' copies alone, then a sheet of strips for each strip seed.

    The files are named after the first match's code and the count, so only the same matches ever replace them.
    `progress` is told how many matches have been started, and of how many.
    """
    project = cast(ResolvedProject, setup.game.project)
    manifest = project.loaded.manifest
    printing, duplex = session.printing(project, choices.settings(manifest)), choices.finishing(manifest).duplex
    run = _Run(printing, setup, seeds, duplex, _Betting(session, setup) if odds else None)
    files = session.run(run.files(strip_seeds, 2 * session.workers.count, progress), project.loaded)
    delivery = Output(out).deliver(files.items(), group="match")
    return PrintedMatches(run.listed, delivery.paths, delivery.notes, duplex)


def _wins(packed: bytes, seed: int) -> dict[str, int]:
    bookmaker: Bookmaker = unpickled(packed)
    return bookmaker.wins(seed)


class _Betting:
    """Has the workers simulate each pair of sides, unless this run or the cache has met that pair before."""

    def __init__(self, session: Session, setup: MatchSetup) -> None:
        self.session, self.bookmaker = session, Bookmaker(setup)
        self.packed = pickle.dumps(self.bookmaker)
        self.started: dict[str, asyncio.Future[dict[str, int]]] = {}

    async def with_odds(self, handout: Handout, seed: int) -> Handout:
        cache, key = self.session.cache, self.bookmaker.key(seed)
        if (wins := cache.get(key, dict[str, int])) is None:
            if key not in self.started:
                self.started[key] = self.session.in_worker(_wins, self.packed, seed)
            cache.put(key, wins := await self.started[key])
        return self.bookmaker.with_odds(handout, wins)


class _Run:
    def __init__(
        self, printing: Printing, setup: MatchSetup, seeds: Sequence[int], duplex: bool, betting: _Betting | None
    ) -> None:
        self.betting = betting
        self.printing, self.setup, self.seeds, self.duplex = printing, setup, seeds, duplex
        self.game = cast(ResolvedGame, setup.game)
        self.listed: list[tuple[str, str]] = []
        """The code and heading of each match played so far."""

    def _binder(self, what: str) -> Binder:
        words = self.game.words
        title = words("title_of", game=self.game.game.title, publication=what[:1].lower() + what[1:])
        return Binder(About(title, words.language), self.printing.look_of(self.game), {})

    async def files(
        self, strip_seeds: Sequence[int], in_hand: int, progress: Callable[[int, int], None]
    ) -> dict[str, bytes]:
        """`in_hand` is how many matches may be laid out ahead of the one that is being bound."""
        words, count, first = self.game.words, len(self.seeds), self.setup.play(self.seeds[0]).code
        name = f"{self.game.id}/match-{first}" if count == 1 else f"{self.game.id}/{count}-matches-{first}"
        title = words("match_code", code=first) if count == 1 else words("many_matches", count=count)
        both, players = self._binder(title), self._binder(words("for_the_players", title=title))
        started: deque[asyncio.Future[list[list[Page]]]] = deque()
        for number, seed in enumerate(self.seeds, 1):
            progress(number - 1, count)
            started.append(asyncio.ensure_future(self._copies(seed)))
            while started and (len(started) > in_hand or number == count):
                theirs, referees = await started.popleft()
                both.extend([*theirs, *referees])
                players.extend(theirs)
        files = {f"{name}.pdf": both.finish(), f"{name}-players.pdf": players.finish()}
        if strip_seeds and self.game.game.strips:
            files[f"{name}-strips.pdf"] = await self._strips(strip_seeds)
        return files

    async def _strips(self, seeds: Sequence[int]) -> bytes:
        binder = self._binder(self.game.words("dice_strips"))
        for pages in await together(strip_pages(self.printing, self.game, seed) for seed in seeds):
            binder.extend(pages)
            if self.duplex and len(seeds) > 1 and len(pages) % 2:
                binder.extend([Page(pages[0].blank)])  # Each set starts a fresh sheet, since it is to be cut up.
        return binder.finish()

    async def _copies(self, seed: int) -> list[list[Page]]:
        handout = self.setup.handout(seed)
        self.listed.append((handout.code, handout.heading))
        if self.betting:
            handout = await self.betting.with_odds(handout, seed)
        return await match_copies(self.printing, self.game, handout, self.duplex)
