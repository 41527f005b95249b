"""The first page, the printing of any publication, and the choice of paper and ink."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

from dicepress.exchange.saving import version_of
from dicepress.pipeline.building import build
from dicepress.pipeline.choices import Choices, Flip
from dicepress.pipeline.selection import TEST_SHEET
from dicepress.problems import UsageError, mistake
from dicepress.publications import guide
from dicepress.publications.catalogue import catalogue
from dicepress.render.looks import Looks
from dicepress.render.shops import read_shops
from dicepress.resolved import ResolvedProject
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, address, answer, library_notes

_SHEET_FOR_BOOKLETS = f"{TEST_SHEET}-booklet"


def _looks(project: ResolvedProject, choices: Choices) -> Looks:
    return Looks(project, choices.settings(project.loaded.manifest), project.cache, None)


def described(project: ResolvedProject, choices: Choices, names: Iterable[str]) -> dict[str, guide.About]:
    looks, flip = _looks(project, choices), choices.finishing(project.loaded.manifest).flip
    return {name: guide.about(project, looks, name, flip) for name in names}


def home(club: Club, _: Form) -> dict[str, Any]:
    project = club.project()
    # A league's rounds are many, and are printed with the league.
    names = [name for name in catalogue(project) if "/round-" not in name]
    shelves: dict[str, dict[str, guide.About]] = {name: {} for name in (*project.games, "")}
    for name, about in described(project, club.request.choices, [*names, _SHEET_FOR_BOOKLETS]).items():
        folder, _slash, rest = name.partition("/")
        shelves[folder if rest and folder in project.games else ""][name] = about
    return {"project": project, "shelves": shelves}


def paper_fields(project: ResolvedProject, choices: Choices) -> dict[str, Any]:
    """What the fields for paper and ink start with, and their choices."""
    manifest, looks = project.loaded.manifest, _looks(project, choices)
    look, now = looks.of(None), asdict(choices.finishing(manifest)) | asdict(choices.settings(manifest))
    return {"now": now, "themes": list(looks.themes()), "pages": look.pages, "shops": read_shops(look.templates).shops}


def chosen_paper(form: Form) -> Choices:
    return Choices(
        form.choice("paper", ("a4", "letter")),
        form.text("ink") == "mono",
        form.ticked("large"),
        booklet=False,
        flip=form.choice("flip", get_args(Flip)),
        duplex=form.ticked("duplex"),
        reverse_backs=form.ticked("reverse_backs"),
        print_shop=False,
        shop="",
        theme=form.text("theme") or None,
        page=form.text("page") or None,
    )


def links(club: Club, paths: Iterable[Path]) -> list[tuple[str, Path]]:
    """Each file's name in the desk's output folder, and its path."""
    return [(path.relative_to(club.out).as_posix(), path) for path in paths]


def _publication(project: ResolvedProject, form: Form) -> str:
    if (name := str(form.text("name"))) not in (*catalogue(project), _SHEET_FOR_BOOKLETS):
        raise UsageError(f"There is nothing called '{name}' to print. Choose again from the first page.")
    return name


def print_form(club: Club, form: Form) -> dict[str, Any]:
    project, choices = club.project(), club.request.choices
    name = _publication(project, form)
    return {"name": name, "about": described(project, choices, [name])[name], "paper": paper_fields(project, choices)}


def print_out(club: Club, form: Form) -> Answer:
    with club.session() as session:
        project, choices = club.project(session.cache), chosen_paper(form)
        shops = [f"-{it}" for it in paper_fields(project, choices)["shops"]]
        binding = form.choice("binding", ("-booklet", "-print-shop", *shops)) or ""
        name = (_publication(project, form) + binding).replace(_SHEET_FOR_BOOKLETS, TEST_SHEET)
        with library_notes() as warnings:
            built = build(session, project.loaded, club.out, [name], replace(choices, spine=_spine(form)))
        files = links(club, built.paths)
        # If a file of the user's is in the way, NAME.pdf is written as NAME.new.pdf.
        abouts = described(project, choices, (name.partition(".")[0] for name, _ in files))
    notes = [*built.notes, *map(str, warnings), *(built.advice if binding in shops else ())]
    return answer("publications", files=zip(files, abouts.values(), strict=True), notes=notes)


def _spine(form: Form) -> float | None:
    typed = form.text("spine")
    try:
        return float(typed.lower().removesuffix("mm").replace(",", ".")) if typed else None
    except ValueError:
        raise mistake(typed, "write the spine's width in millimetres, such as 6.5, or leave it blank.") from None


def _saved_paper(project: ResolvedProject) -> Choices:
    manifest = project.loaded.manifest
    settings, finishing = Choices().settings(manifest), Choices().finishing(manifest)
    kept = Choices(manifest.paper or "a4", settings.mono, settings.large, flip=manifest.flip, duplex=finishing.duplex)
    return replace(
        kept, reverse_backs=finishing.reverse_backs, theme=manifest.theme or None, page=manifest.page or None
    )


def paper_form(club: Club, _: Form) -> dict[str, Any]:
    version, project = version_of(club.manifest), club.project()
    return {"paper": paper_fields(project, _saved_paper(project)), "version": version, "file": club.manifest}


def save_paper(club: Club, form: Form) -> Answer:
    project, chosen = club.project(), replace(chosen_paper(form), booklet=None, print_shop=None, shop=None)
    _looks(project, chosen).of(None).page("book")  # A theme or size that does not exist is refused here.
    saved = _saved_paper(project)
    changes = {
        key: str(value).lower() if isinstance(value, bool) else value
        for key, value in vars(chosen).items()
        if value != getattr(saved, key)
    }
    club.save(club.manifest, {**club.manifest_opening(), **changes}, form.text("version"))
    return Answer(go=address("paper", saved=1))
