"""Character sheets at one, two or four to a page. Blank ones can be filled in on screen; the rest are print."""

from collections.abc import Sequence
from dataclasses import replace

from dicepress.evaluation.cited_prose import one_line
from dicepress.layout.fitter import Fitter, steps
from dicepress.layout.flow import Page, outer_height, whole
from dicepress.layout.galley import Galley
from dicepress.layout.typesetter import together
from dicepress.layout.units import PIXELS_PER_MM, POINTS_PER_PIXEL
from dicepress.problems import Problems, mistake
from dicepress.publications.frames import IN_HAND, Frames, Trial, marked_page, moved, resized
from dicepress.publications.printing import Printing, Publication
from dicepress.render.look import blame
from dicepress.resolved import ResolvedGame
from dicepress.resolved.character_sheets import Character, CharacterSheet, Part

_LETTERS_ACROSS = 34
_CLOSEST, _USUAL, _WIDEST = 1.75, 2.3, 3
"""The pitch of the ruled lines, in ems of the type."""
_PITCH_STEP = 0.25
_NOTES_TITLE_LINES, _FEWEST_NOTES = 1, 3


class Sheets:
    """One definition, at so many to a page. All its heights follow the pitch of its lines, which is in points."""

    def __init__(self, printing: Printing, game: ResolvedGame, sheet: CharacterSheet, per_page: int) -> None:
        self._typesetter, self._game, self._sheet = printing.typesetter, game, sheet
        paper = printing.renderer("character_sheet", game, ["character-sheet.css"])
        per_page = 1 if paper.look.settings.large else per_page
        self._paper = resized(paper, paper.page.height, paper.page.width) if per_page == 2 else paper
        self._across, self._down = min(per_page, 2), per_page // 4 + 1
        frame = resized(paper, self._paper.page.width / self._across, self._paper.page.height / self._down)
        self._frames = Frames(printing.typesetter, frame, _LETTERS_ACROSS)

    def _write(self, character: Character, pitch: float, form: str = "") -> Trial:
        """The fields of a blank form are named after `form`."""
        sizes, sheet = self._frames.sizes, self._sheet
        renderer = self._frames.at(max((it for it in sizes if it * _CLOSEST <= pitch), default=min(sizes)))
        html = renderer.html(
            "character-sheet.html",
            game=self._game.game.title,
            title=sheet.entry.title,
            character=character,
            called=one_line(character.name),
            pitch=pitch,
            form=form,
            pictures={
                it: renderer.look.picture(it, renderer.words) for part in character.parts for it in part.pictures()
            },
            blame=blame(character.where, f"sheet '{sheet.id}'"),
        )
        return Trial(renderer.page.points, html)

    def proofs(self) -> list[str]:
        return [self._write(it, 20).html for it in (self._sheet.blank, *self._sheet.characters)]

    async def _fit(self, characters: Sequence[Character], widest: float) -> list[Fitter[Galley]]:
        pitches, frames = steps(min(self._frames.sizes) * _CLOSEST, widest, _PITCH_STEP), self._frames
        return await frames.fit(
            [frames.room] * len(characters), pitches, lambda at, it: self._write(characters[at], it), 1
        )

    async def _measure_blank(self) -> tuple[float, tuple[Part, ...]]:
        """The pitch at which the blank form fills its frame, and lines for notes in any room that is still left."""
        [blank] = await self._fit([self._sheet.blank], max(self._frames.sizes) * _USUAL)
        if not blank.fits:
            fault = f"the sheet '{self._sheet.id}' is too long for {self._across * self._down} to a page"
            raise mistake(
                self._sheet.id, f"{fault}, even in its smallest type. Cut parts or lines, or lower 'per_page'."
            )
        lines = int((self._frames.room - outer_height(blank.best)) * POINTS_PER_PIXEL / blank.size) - _NOTES_TITLE_LINES
        if lines >= _FEWEST_NOTES:
            return blank.size, (Part("notes", self._game.words("notes"), id="more-notes", lines=lines),)
        [blank] = await self._fit([self._sheet.blank], max(self._frames.sizes) * _WIDEST)
        return blank.size, ()

    async def blank_page(self) -> list[Page]:
        pitch, notes = await self._measure_blank()
        blank = replace(self._sheet.blank, parts=self._sheet.blank.parts + notes)
        count, name = self._across * self._down, self._sheet.id
        trials = [self._write(blank, pitch, f"{name}-{at + 1}" if count > 1 else name) for at in range(count)]
        return await self._pages(await self._frames.galleys([it.html for it in trials], trials[0].points))

    async def filled_pages(self) -> list[Page]:
        (pitch, notes), galleys, problems = await self._measure_blank(), list[Galley](), Problems()
        for start in range(0, len(self._sheet.characters), IN_HAND):
            these = self._sheet.characters[start : start + IN_HAND]
            fitted = await self._fit([replace(it, parts=it.parts + notes) for it in these], pitch)
            for number, (character, fitter) in enumerate(zip(these, fitted, strict=True), start + 1):
                # The spare lines give way to what the character has.
                [fitter] = [fitter] if fitter.fits or not notes else await self._fit([character], pitch)
                galleys.append(fitter.best)
                if not fitter.fits:
                    problems.add(character.where, self._overfull(character, number))
        problems.stop_if_any()
        return await self._pages(galleys)

    def _overfull(self, character: Character, number: int) -> str:
        lengths = {"name": len(one_line(character.name))}
        for field, text in (it for part in character.parts for it in part.texts()):
            lengths[field] = lengths.get(field, 0) + len(text)
        name = one_line(character.name)[:40] or number
        return (
            f"character '{name}' does not fit the sheet '{self._sheet.id}', even at {min(self._frames.sizes):g} pt."
            f" Shorten '{max(lengths, key=lengths.__getitem__)}', which is the longest field, or lower 'per_page'."
        )

    async def _pages(self, galleys: Sequence[Galley]) -> list[Page]:
        frame, count, pages = self._frames.renderer.page, self._across * self._down, []
        marks = await marked_page(self._typesetter, self._paper, "cut-lines.html", across=self._across, down=self._down)
        for start in range(0, len(galleys), count):
            pieces = list(marks.pieces)
            for at, galley in enumerate(galleys[start : start + count]):
                row, column = divmod(at, self._across)
                piece = whole(galley, frame.side * PIXELS_PER_MM, frame.top * PIXELS_PER_MM)
                pieces += moved([piece], column * frame.width, row * frame.height)
            pages.append(Page(marks.blank, tuple(pieces)))
        return pages


def proofs(printing: Printing, game: ResolvedGame) -> list[str]:
    """The HTML of every sheet, for the check."""
    return [html for sheet in game.character_sheets() for html in Sheets(printing, game, sheet, 1).proofs()]


async def blank_sheets(printing: Printing, game: ResolvedGame) -> Publication:
    every = (
        Sheets(printing, game, it, it.entry.blanks_per_page or it.entry.per_page) for it in game.character_sheets()
    )
    made = await together(it.blank_page() for it in every)
    return printing.publication(game, "character_sheets", [page for pages in made for page in pages])


async def characters(printing: Printing, game: ResolvedGame) -> Publication:
    every = (Sheets(printing, game, it, it.entry.per_page) for it in game.character_sheets())
    made = await together(it.filled_pages() for it in every)
    return printing.publication(game, "characters", [page for pages in made for page in pages])
