"""Printing a run of matches. Workers play, set and lay out one at a time, so memory does not grow with the run."""

import pickle
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, cast

from dicepress.documents.handouts import HandoutSetter
from dicepress.documents.plan import Part, Publication, Settings
from dicepress.matches.setup import MatchSetup
from dicepress.press.pagination import paginate
from dicepress.press.proof import Copy, Extent, Title
from dicepress.publish import tasks
from dicepress.publish.cache import Cache, digest
from dicepress.publish.output import deliver, explaining
from dicepress.publish.pool import Pool
from dicepress.publish.run import Job, Progress, Run
from dicepress.resolved import ResolvedGame

_Laid = tuple[str, Extent]
"""A part that has been laid out: its key in the store, and its pages."""


class PrintedMatches(NamedTuple):
    matches: list[tuple[str, str]]
    """Each match's code and heading, which give nothing away."""
    files: list[Path]


def print_matches(
    fixture: MatchSetup,
    seeds: Sequence[int],
    out: Path,
    *,
    settings: Settings = Settings(),  # noqa: B008
    strip_seeds: Sequence[int] = (),
    duplex: bool = True,
    progress: Callable[[Progress], None] | None = None,
    pool: Pool | None = None,
) -> PrintedMatches:
    """Writes both copies of every match, then the players' copies alone, then a sheet of strips for each strip seed.

    The files are named after the first match's code and the count, so only the same matches ever replace them.
    """
    with explaining(out), ExitStack() as stack:
        store = Cache(Path(stack.enter_context(TemporaryDirectory())))
        run = Run(store, pool or stack.enter_context(Pool()), settings.paper, "long", progress)
        listed: list[tuple[str, str]] = []
        made = run.finish([_job(run, fixture, seeds, strip_seeds, settings, duplex, listed)])
        return PrintedMatches(listed, deliver(((name, tasks.fetch(store, key)) for name, key in made.items()), out))


def _job(
    run: Run,
    fixture: MatchSetup,
    seeds: Sequence[int],
    strip_seeds: Sequence[int],
    settings: Settings,
    duplex: bool,
    listed: list[tuple[str, str]],
) -> Job:
    desk, first = cast(ResolvedGame, fixture.game), fixture.play(seeds[0]).code
    order = pickle.dumps((fixture, settings, duplex))
    strips = [run.submit("dice strips", _set_strips, order, seed) for seed in strip_seeds if desk.game.strips]
    matches = [run.submit(f"match {at}", _set_match, order, seed) for at, seed in enumerate(seeds, 1)]
    started: list[Future[Any]] = [*strips, *matches]
    for future in started:
        yield [future]
        future.result()  # A mistake stops the run now, and not after the last match.
    labels, players, referees = zip(*(future.result() for future in matches), strict=True)
    listed += labels
    name = f"{desk.id}/match-{first}" if len(seeds) == 1 else f"{desk.id}/{len(seeds)}-matches-{first}"
    title = f"match {first}" if len(seeds) == 1 else f"{len(seeds)} matches"
    books = {
        f"{name}.pdf": (title, [copy for both in zip(players, referees, strict=True) for copy in both]),
        f"{name}-players.pdf": (f"{title}, for the players", list(players)),
    }
    if strips:
        books[f"{name}-strips.pdf"] = "dice strips", [future.result() for future in strips]
    binding = [
        run.submit(file, tasks.bind, _binding(desk, title, parts, settings, duplex), {"": digest(file)}, ())
        for file, (title, parts) in books.items()
    ]
    yield list(binding)
    for bound in binding:
        bound.result()
    return {file: digest(file) for file in books}


def _binding(desk: ResolvedGame, title: str, parts: Sequence[_Laid], settings: Settings, duplex: bool) -> tasks.Binding:
    outline = Publication("", "", (Part("", "recto" if duplex else "any"),) * len(parts), "sheets")
    return tasks.Binding(
        Title(f"{desk.game.title}: {title}", "", desk.game.language, 1),
        outline.kind,
        tuple((key, None) for key, _ in parts),
        paginate(outline, [extent for _, extent in parts]),
        0,
        settings.paper,
        "long",
    )


@lru_cache(maxsize=1)
def _prepared(order: bytes) -> tuple[MatchSetup, HandoutSetter]:
    """A worker compiles the rules and the templates once for the whole run."""
    fixture, settings, duplex = pickle.loads(order)
    return fixture, HandoutSetter(fixture.game, settings, duplex)


def _set_match(store: Cache, order: bytes, seed: int) -> tuple[tuple[str, str], _Laid, _Laid]:
    fixture, setter = _prepared(order)
    handout = fixture.handout(seed)
    players, referee = (_lay_out(store, setter, part) for part in setter.copies(handout))
    return (handout.code, handout.heading), players, referee


def _set_strips(store: Cache, order: bytes, seed: int) -> _Laid:
    _, setter = _prepared(order)
    return _lay_out(store, setter, setter.strips(seed))


def _lay_out(store: Cache, setter: HandoutSetter, part: Part) -> _Laid:
    assert isinstance(part.html, str)
    key = digest(part.html)
    return key, tasks.set_part(store, key, Copy(part.html, setter.files, part.fit), setter.desk.project.loaded.files)
