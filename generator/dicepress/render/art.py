"""The pictures that decorate a book: on its cover, over a game's title, and as spots in room that is left over."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from markupsafe import Markup

from dicepress.cache import digest, file_digest
from dicepress.layout.flow import Spot
from dicepress.layout.galley import Fragment
from dicepress.layout.photographs import Photograph
from dicepress.render.renderer import Renderer
from dicepress.render.svg import Drawing

T = TypeVar("T")


def _kept(renderer: Renderer, path: Path, use: object, kind: type[T], make: Callable[[Drawing | Photograph], T]) -> T:
    """Reading a drawing is slow, so what is made from one is cached until it changes."""
    look = renderer.look
    key = digest("art", look.key, renderer.page, renderer.accent, renderer.words.digest, file_digest(path), use)
    return look.pictures.cache.recall(key, kind, lambda: make(look.picture(path, renderer.words)))


def with_art(renderer: Renderer, template: str, path: Path | None, **data: object) -> Markup:
    """A template that has the picture, if there is one, as `art`."""
    if not path:
        return renderer.html(template, art=None, **data)
    return Markup(_kept(renderer, path, (template, data), str, lambda it: str(renderer.html(template, art=it, **data))))


def vignette(renderer: Renderer, path: Path | None, purpose: str) -> Markup:
    """The picture alone, as large as art.html has it for that purpose."""
    return with_art(renderer, "art.html", path, purpose=purpose) if path else Markup()


def spots(renderer: Renderer, paths: Iterable[Path]) -> tuple[Spot, ...]:
    def spot(art: Drawing | Photograph) -> Spot:
        html = str(renderer.html("art.html", art=art, purpose="spot"))
        for colour in renderer.accent_replaces:
            html = html.replace(f'"{colour}"', f'"{renderer.accent}"')
        return Spot(Fragment(html), art.width / art.height)

    return tuple(_kept(renderer, path, renderer.accent_replaces, Spot, spot) for path in paths)
