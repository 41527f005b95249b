"""Matches to print, with the options, teams and story that the game defines."""

from random import Random
from typing import Any

from dicepress.api import fresh_seed
from dicepress.editions import setup_and_seeds
from dicepress.matches.setup import BadOption, MatchSetup
from dicepress.matches.story import story_fields, text_at, tidied
from dicepress.pipeline.match_printing import print_matches
from dicepress.pipeline.session import Session
from dicepress.problems import Problems, mistake
from dicepress.web.desk.club import Club
from dicepress.web.desk.forms import Answer, Form, answer
from dicepress.web.desk.printing import chosen_paper, links, paper_fields

_MOST_SEED = 10**18


def chosen_seed(form: Form) -> int:
    return fresh_seed() if (seed := form.number("seed", 0, _MOST_SEED)) is None else seed


def match_form(club: Club, form: Form) -> dict[str, Any]:
    project = club.project()
    games = [it for it in project.games.values() if it.game.match]
    if not (game := form.game(games)):
        return {"games": games, "game": None}
    setup = MatchSetup(game)
    sample = setup.set_up(Random(0))
    routes = story_fields(setup.match, sample)
    story = {key: text_at(sample, route) for key, route in routes.items() if key not in setup.options}
    return {"games": games, "game": game, "story": story, "paper": paper_fields(project, club.request.choices)}


def print_out(club: Club, form: Form) -> Answer:
    problems, numbers = Problems(), {}
    for name, low, high in ("count", 1, 10_000), ("seed", 0, _MOST_SEED), ("strips", 0, 100):
        with problems.gathering():
            numbers[name] = form.number(name, low, high)
    story = form.starting("story.")
    for name, text in story.items():
        with problems.gathering(), form.blaming(f"story.{name}"):
            tidied({name: text})
    if form.text("away") and not form.text("home"):
        problems.add(form.text("home"), "choose a home side too. With one team chosen, it plays at home.")
    problems.stop_if_any()
    seed = chosen_seed(form)
    teams = [str(it) for it in (form.text("home"), form.text("away")) if it]
    with club.session(reports=False) as session:
        game, options = club.project(session.cache).game(form.text("game")), form.starting("option.")
        try:
            setup, seeds = setup_and_seeds(game, seed, numbers["count"] or 1, None, options, teams, story)
        except BadOption as error:
            raise mistake(form.text(f"option.{error.option}"), str(error)) from None
        return _printed(club, form, session, setup, seeds, range(seed, seed + (numbers["strips"] or 0)))


def reprint(club: Club, form: Form) -> Answer:
    with club.session(reports=False) as session:
        game = club.project(session.cache).game(form.text("game"))
        with form.blaming("code"):
            setup, seeds = setup_and_seeds(game, 0, 1, form.text("code", needed=True), {}, [])
        return _printed(club, form, session, setup, seeds, range(0))


def _printed(club: Club, form: Form, session: Session, setup: MatchSetup, seeds: list[int], strips: range) -> Answer:
    """The strips' seeds start at that of the whole run."""
    printed = print_matches(
        session, setup, seeds, strips, club.out, chosen_paper(form), form.ticked("odds"), club.progress
    )
    return answer(
        "matches", printed=printed, files=links(club, printed.paths), seed=strips.start, reprint=setup.reprint
    )
