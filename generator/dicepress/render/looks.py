"""Which look each publication has. An option comes first, then the game or fanzine, then dicepress.yaml."""

from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from dicepress.bundled import TEMPLATES
from dicepress.cache import Cache, code_version, digest, digest_files
from dicepress.model import Fanzine
from dicepress.model.design import Design, Fonts
from dicepress.problems import ContentError, Text, UsageError, place_of, suggest
from dicepress.render import colours
from dicepress.render.font_files import FontsInUse
from dicepress.render.fonts import ChosenFonts
from dicepress.render.look import Look, blame, text_filter
from dicepress.render.picture_files import PictureFiles
from dicepress.render.sandbox import Templates
from dicepress.render.template_files import families_named
from dicepress.render.theme import Pages, SafeArea, Settings, Theme, read_data, refusal
from dicepress.resolved import ResolvedProject

_BASE_THEME = "classic"
_BUNDLED = TEMPLATES / "themes" / _BASE_THEME, TEMPLATES / "publications", TEMPLATES / "web", TEMPLATES
_FILTERS: dict[str, Any] = {
    "text": text_filter,
    "tint": colours.tint,
    "shade": colours.shade,
    "is_pale": colours.is_pale,
}


class _ReadTheme(NamedTuple):
    templates: Templates
    theme: Theme
    pages: Pages
    families: list[Text]
    """Those that the project's own templates name."""


def _files_in(folder: Path) -> tuple[list[Path], str]:
    """With a digest of their names and contents."""
    paths = sorted(folder.rglob("*"))
    return paths, digest([path.relative_to(folder).as_posix() for path in paths], digest_files(paths))


@cache
def _bundled_files() -> tuple[list[Path], str]:
    """Like the code, they are read once for each run."""
    return _files_in(TEMPLATES)


class Looks:
    """Those of one version of a project."""

    def __init__(self, project: ResolvedProject, settings: Settings, kept: Cache, earlier: "Looks | None") -> None:
        self._project, self._folder, self._settings = project, project.loaded.folder, settings
        self._games = [it.game for it in project.loaded.games.values()]
        folders = [self._folder / "templates"]
        designs = project.loaded.manifest, *self._games
        names = [settings.theme, *(it.theme for it in designs), *(it.theme for it in project.loaded.fanzines.values())]
        for name in filter(None, names):
            with suppress(ContentError, UsageError):  # It is told when that theme is used.
                folders.append(self._theme_folder(name))
        listed = [
            _bundled_files(),
            *(_files_in(it) for it in dict.fromkeys(folders) if not it.is_relative_to(TEMPLATES)),
        ]
        files = [path for paths, _ in listed for path in paths]
        self._key = digest(code_version(), [contents for _, contents in listed])
        self.pictures = PictureFiles(kept, lambda: [*project.named, *files])
        self._font_files = FontsInUse()
        same = earlier and (earlier._key, earlier._folder, earlier._settings) == (self._key, self._folder, settings)
        self._themes: dict[Path, _ReadTheme] = earlier._themes if earlier and same else {}
        for each in self._themes.values():
            each.templates.start_again()
        self._looks: dict[tuple[int, str, str], tuple[Design | None, Look]] = {}

    def of(self, own: Design | None, theme: str = "", page: str = "") -> Look:
        """The look of a game or fanzine, or else of the whole project. `theme` and `page` override its own."""
        if (key := (id(own), theme, page)) not in self._looks:
            self._looks[key] = own, self._look(own, theme or self._settings.theme, page or self._settings.page)
        return self._looks[key][1]

    def within(self, safe: SafeArea) -> "Looks":
        """The same looks, with a print shop's margins and bleed."""
        other = copy(self)
        other._settings, other._looks = replace(self._settings, safe=safe), {}
        return other

    def of_fanzine(self, issue: Fanzine) -> Look:
        return self.of(Design(fonts=issue.fonts, theme=issue.theme, page=issue.page))

    def _look(self, own: Design | None, theme: str, page: str) -> Look:
        project, manifest = self._project, self._project.loaded.manifest
        is_game = any(own is it for it in self._games)

        def chosen(key: str, among: Any = lambda design: design) -> Any:
            """What belongs to no one game takes what all of the games agree on, if dicepress.yaml is silent."""
            values = [getattr(among(it), key) for it in (own, manifest) if it]
            games = [getattr(among(it), key) for it in self._games if not is_game]
            # Two games may each have a cover.jpg of their own.
            values += games[:1] * (len(games if key.startswith("cover") else set(games)) == 1)
            return next((it for it in values if it or it is False), None)

        theme = theme or chosen("theme") or _BASE_THEME
        read = self._read(folder := self._theme_folder(theme))
        if (safe := self._settings.safe) and safe.bleed > read.pages.bleed:
            read = read._replace(pages=read.pages.model_copy(update={"bleed": safe.bleed}))
        page = page or chosen("page") or read.pages.papers[self._settings.paper].half
        settings = replace(self._settings, theme=theme, page=page)
        wanted = {it: [*map(project.font, chosen(it, lambda design: design.fonts) or ())] for it in Fonts.model_fields}
        fonts = ChosenFonts(read.theme, wanted, read.families, [folder, self._folder / "templates", self._folder])
        self._font_files.add(fonts.for_layout)
        cover = project.named_file(name) if (name := chosen("cover")) else None
        author, words = chosen("author") or "", chosen("cover_words") is not False or not cover
        key = digest(self._key, settings, fonts.for_layout, author, digest_files([cover] if cover else []), words)
        return Look(key, settings, *read[:3], fonts, self._font_files, self.pictures, author, cover, words)

    def themes(self) -> dict[str, Path]:
        """The folders of those that have names."""
        roots = TEMPLATES / "themes", self._folder / "templates/themes"
        return {path.name.casefold(): path for root in roots for path in sorted(root.glob("*")) if path.is_dir()}

    def _theme_folder(self, name: str) -> Path:
        """A theme by its name, or a folder of the project, seen from the file that names it."""
        if name.casefold() in (themes := self.themes()):
            return themes[name.casefold()]
        source, home = self._project.loaded.sources.get(place_of(name).file), self._folder.resolve()
        for start in (source.path.parent if source else home, home):
            with suppress(OSError, ValueError, RuntimeError):
                path = (start / name.replace("\\", "/")).resolve()
                if path.is_dir() and home in path.parents:
                    return self._folder / path.relative_to(home)
        raise refusal(name, f"there is no theme '{name}', nor such a folder in the project. {suggest(name, themes)}")

    def _read(self, folder: Path) -> _ReadTheme:
        if folder not in self._themes:
            first = read_data(Theme, "theme.yaml", self._templates([folder], False))
            folders = [folder, self._theme_folder(first.based_on or _BASE_THEME)]
            theme = read_data(Theme, "theme.yaml", self._templates(folders, False))
            templates = self._templates(folders, theme.black_and_white)
            own = [it for it in (self._folder / "templates", *folders) if not it.is_relative_to(TEMPLATES)]
            pages = read_data(Pages, "pages.yaml", templates)
            self._themes[folder] = _ReadTheme(templates, theme, pages, list(families_named(own)))
        return self._themes[folder]

    def _templates(self, folders: list[Path], black_and_white: bool) -> Templates:
        mono, large = self._settings.mono, self._settings.large
        names = {"mono": mono or black_and_white, "save_ink": mono, "large": large, "marked": blame}
        return Templates(self._folder, list(dict.fromkeys([*folders, *_BUNDLED])), _FILTERS, names)
