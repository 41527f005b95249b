"""Has fragments laid out by the workers, unless the cache has them, and fits parts to a number of pages."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.metadata import version
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from msgspec.structs import replace

from dicepress.cache import Cache, code_version, digest
from dicepress.layout import tasks
from dicepress.layout.fitter import TEXT_GROWTH, Fitter
from dicepress.layout.flow import Page, SetItem
from dicepress.layout.galley import BlankPage, Fragment, Galley, Style
from dicepress.layout.parts import Part, SetPart, badness, lopsided_runs
from dicepress.layout.source_map import without_places
from dicepress.problems import ContentError, Problems

T = TypeVar("T")

_BATCH_LETTERS = 12_000
"""How much HTML a worker is given at a time."""
_REHEARSED_ITEMS = 8
_USABLE = 0.97
"""The share of a page that can be filled, as breaks seldom fall just right."""
_HOPELESS = 1.1
_NAMED = re.compile(r'<\w+ id="[^"]*"')
_WORTH_WIDENING = 0.03
"""The share of a page that it must save to set an item across the page."""


class Fitted(NamedTuple):
    size: float
    part: SetPart
    pages: list[Page]
    fits: bool


async def together(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Runs them all to their ends, and then raises all their mistakes at once."""
    results, problems = await asyncio.gather(*jobs, return_exceptions=True), Problems()
    for result in results:
        if isinstance(result, ContentError):
            problems += result.problems
        elif isinstance(result, BaseException):
            raise result
    problems.stop_if_any()
    return [result for result in results if not isinstance(result, BaseException)]


@cache
def _engine_version() -> str:
    return digest(code_version("layout"), version("weasyprint"), version("pyphen"))


@lru_cache(maxsize=256)
def _style_key(style: Style) -> str:
    return digest(_engine_version(), style)


class Typesetter:
    def __init__(self, cache: Cache, in_worker: Callable[..., Awaitable[Any]]) -> None:
        self._cache, self._in_worker = cache, in_worker
        self._in_use: WeakValueDictionary[str, Any] = WeakValueDictionary()
        self._ordered: dict[str, asyncio.Future[Any]] = {}
        """The workers' tasks by the keys that they will give, so that two books do not both order one chapter."""
        self._tried_wide: set[str] = set()
        """The blocks that have been laid out across the page as well, by their opening tags."""

    def _known(self, key: str, kind: type[T]) -> T | None:
        found: T | None = self._in_use.get(key) or self._cache.get(key, kind)
        if found is not None:
            self._in_use[key] = found
        return found

    def forget_orders(self) -> None:
        """After a run that was cut short. An order that was cancelled before it began could not take itself off."""
        self._ordered = {}

    def _order(self, keys: list[str], function: Callable[..., Any], *arguments: object) -> None:
        ordered = self._ordered

        async def collect(task: Awaitable[Any]) -> dict[str, Any]:
            try:
                made = await task
            finally:
                for key in keys:
                    del ordered[key]
            results = dict(zip(keys, made if isinstance(made, list) else [made], strict=True))
            for key, result in results.items():
                getattr(result, "drawing", result).key = key
                self._cache.put(key, result)
            self._in_use.update(results)
            return results

        ordered |= dict.fromkeys(keys, asyncio.ensure_future(collect(self._in_worker(function, *arguments))))

    async def blank_page(self, style: Style) -> BlankPage:
        key = _style_key(style)
        if known := self._known(key, BlankPage):
            return known
        if key not in self._ordered:
            self._order([key], tasks.blank_page, style)
        blank: BlankPage = (await self._ordered[key])[key]
        return blank

    async def galleys(self, style: Style, fragments: Sequence[Fragment]) -> list[Galley]:
        styled = _style_key(style)
        keys = [f"{digest(without_places(it.html).encode())}-{styled}-{it.columns}-{it.widen}" for it in fragments]
        found = {key: galley for key in keys if (galley := self._known(key, Galley))}
        missing = {key: it for key, it in zip(keys, fragments, strict=True) if key not in found}
        wanted = {key: it for key, it in missing.items() if key not in self._ordered}
        # If the workers are idle, as they are after an edit, two share even a little work.
        few = not self._ordered and sum(map(_work, wanted.values())) < 2 * _BATCH_LETTERS
        for batch in _halves(wanted) if few else _batches(wanted):
            self._order(list(batch), tasks.set_galleys, style, list(batch.values()))
        for made in await together(dict.fromkeys(self._ordered[key] for key in missing)):
            found |= made
        return [found[key] for key in keys]

    async def rehearse(self, part: Part) -> None:
        """Has the two workers that share an edit read a part's style sheets and fonts, by laying out a little of it."""
        few = [it.fragment for it in part.items if len(it.fragment.html) < _BATCH_LETTERS // 4][:_REHEARSED_ITEMS]
        await together(self._in_worker(tasks.set_galleys, part.style, few) for _ in range(2))

    async def set_part(self, part: Part) -> SetPart:
        fixed = part.fixed_fragments()
        blank_page = asyncio.ensure_future(self.blank_page(part.style))
        # After an edit, a block that was tried across the page will be again. Ordering both now saves a second wait.
        again = (it.fragment for it in part.items if it.may_widen and _tag(part.style, it.fragment) in self._tried_wide)
        fragments = [*fixed, *(item.fragment for item in part.items)]
        try:
            galleys = await self.galleys(part.style, [*fragments, *(replace(it, columns=1) for it in again)])
        finally:
            blank = await blank_page
        items = [SetItem(*each) for each in zip(part.items, galleys[len(fixed) :], strict=False) if each[1].slices]
        runs = lopsided_runs(items, blank.room, part.costs)
        await together(self._widen(part, items, run, blank.room) for run in runs)
        boxes = [at for at, it in enumerate(items) if it.item.role == "aside" and it.item.may_widen]
        for at, wide in zip(boxes, await self._across(part.style, [items[at] for at in boxes]), strict=True):
            items[at] = items[at]._replace(wide=wide)
        return SetPart(part, blank, items, dict(zip(fixed, galleys, strict=False)), self._cache)

    async def _across(self, style: Style, items: list[SetItem]) -> list[Galley]:
        self._tried_wide.update(filter(None, (_tag(style, each.item.fragment) for each in items)))
        return await self.galleys(style, [replace(each.item.fragment, columns=1) for each in items])

    async def _widen(self, part: Part, items: list[SetItem], run: range, room: float) -> None:
        """Sets the first or last item of a lopsided run across the page, or both, if that is better."""
        ends = [at for at in dict.fromkeys((run[0], run[-1])) if items[at].item.may_widen]
        wide = await self._across(part.style, [items[at] for at in ends])
        ways = [items[run.start : run.stop]]
        for at, galley in zip(ends, wide, strict=True):
            ways += [[it._replace(galley=galley) if it is items[at] else it for it in way] for way in ways]

        def cost(way: list[SetItem]) -> float:
            widened = sum(new is not old for new, old in zip(way, ways[0], strict=True))
            return sum(badness(way, room, part.costs)) + widened * room * _WORTH_WIDENING

        items[run.start : run.stop] = min(ways, key=cost)

    async def pages(self, part: Part) -> list[Page]:
        return (await self.set_part(part)).pages()

    async def fit(
        self, make: Callable[[float, int], Part], usual: float, choices: Mapping[int, Sequence[float]]
    ) -> Fitted:
        """The part on as few pages as it can be, and then as large as it can be.

        `choices` has the sizes of type that are allowed for each number of pages, and `make` takes one of each.
        If none of them fits, the result is at the usual size.
        """
        first = await self.set_part(make(usual, next(iter(choices), 1)))
        for count, sizes in choices.items():
            fitter = Fitter[SetPart](sizes, TEXT_GROWTH)
            if fitter.expect(usual, first.load(count) / _USABLE) > _HOPELESS:
                continue
            for size in fitter:
                part = await self.set_part(make(size, count))
                small = size <= (max(usual, min(sizes)) + min(sizes)) / 2
                fitter.report(part, part.load(count) / _USABLE, part.fits(count, tidily=not small))
            if fitter.fits:
                return Fitted(fitter.size, fitter.best, fitter.best.pages(most_pages=count), True)
        return Fitted(usual, first, first.pages(), False)


def _tag(style: Style, fragment: Fragment) -> str:
    """Tells a block from others, whatever its words. Empty if it has no id."""
    named = _NAMED.match(fragment.html)
    return f"{_style_key(style)}{named[0]}" if named else ""


def _work(fragment: Fragment) -> int:
    """Roughly, in letters of text. Those of a drawing go much quicker."""
    return len(fragment.html) // (4 if "<svg" in fragment.html else 1)


def _halves(fragments: dict[str, Fragment]) -> list[dict[str, Fragment]]:
    halves: list[dict[str, Fragment]] = [{}, {}]
    for key in sorted(fragments, key=lambda it: -_work(fragments[it])):
        min(halves, key=lambda half: sum(map(_work, half.values())))[key] = fragments[key]
    return list(filter(None, halves))


def _batches(fragments: dict[str, Fragment]) -> list[dict[str, Fragment]]:
    batches: list[dict[str, Fragment]] = []
    letters = _BATCH_LETTERS
    for key, fragment in fragments.items():
        if letters >= _BATCH_LETTERS:
            batches.append({})
            letters = 0
        batches[-1][key] = fragment
        letters += len(fragment.html)
    return batches
