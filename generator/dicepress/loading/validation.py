"""A YAML tree to a model, with each complaint at its line and as much as possible kept for further checks."""

import re
from typing import Any, TypeVar, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from dicepress.loading.yaml_tree import Items, Keys
from dicepress.model import FORMAT, Model
from dicepress.problems import UNKNOWN_KEY, Place, Problems, nearest, place_of, suggest

M = TypeVar("M", bound=Model)
Route = tuple[int | str, ...]
"""The keys and list positions that lead from the top of a tree to one of its nodes."""

_WANTED = {
    "dict_type": "'key: value' lines belong here, indented under it",
    "model_type": "'key: value' lines belong here, indented under it",
    "tuple_type": "a list belongs here: write [a, b], or start each line with '- '",
    "int_parsing": "a whole number belongs here",
    "int_type": "a whole number belongs here",
    "bool_parsing": "write true or false",
    "bool_type": "write true or false",
    "too_short": "it needs at least one entry",
}


class Faults(Problems):
    """Problems, and the ids that had to be left out because of them: references to those are not further mistakes."""

    def __init__(self) -> None:
        super().__init__()
        self.lost: set[str] = set()
        """An entry that has lost only a part is here as `SECTION.ID`."""
        self.spoilt: set[str] = set()
        """The files of games that lie under a faulty house rule, which is the likely cause of whatever fails there."""

    def drop_repeats(self, start: int) -> None:
        """Takes out the problems from `start` on that lie where an earlier one does."""
        places = {problem.where for problem in self[:start]}
        self[start:] = [problem for problem in self[start:] if problem.where not in places]

    def add_unless_knock_on(self, problems: Problems) -> None:
        places = {Place(), *(problem.where for problem in self)}
        elsewhere = (it for it in problems if it.where.file not in self.spoilt)
        self.extend(it for it in elsewhere if it.where not in places and it.subject not in self.lost)


def validate(model: type[M], tree: Any, faults: Faults) -> M | None:
    """The model, less whatever was wrong; None if what is left is too little."""
    first_try = True
    while True:
        try:
            return model.model_validate(tree)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        # Later errors only follow from what has been taken out.
        if first_try:
            _report(model, tree, errors, faults)
        first_try, faulty = False, {_existing(tree, error["loc"]) for error in errors}
        if () in faulty:
            return None
        for section, *rest in (route for route in faulty if len(route) <= 2):
            lost = rest or tree[section]  # One entry's id, or all those of a section.
            faults.lost.update(name for name in lost if isinstance(name, str) and not isinstance(lost, str))
        faults.lost.update(f"{section}.{entry}" for section, entry, *_ in (it for it in faulty if len(it) > 2))
        tree = _without(tree, faulty)


def _report(model: type[Model], tree: Any, errors: list[ErrorDetails], faults: Faults) -> None:
    allowed = {it["loc"]: _keys_at(model, it["loc"][:-1]) for it in errors if it["type"] == "extra_forbidden"}
    misspelt = {(*loc[:-1], nearest(str(loc[-1]), keys)) for loc, keys in allowed.items()}
    for error in errors:
        loc, kind = error["loc"], error["type"]
        where = _place(tree, loc, at_key=kind in ("missing", "extra_forbidden") or "[key]" in loc)
        named = [step for step in loc if isinstance(step, str)]
        if kind == "extra_forbidden":
            split = " If a comma cut some text short, put the text in quotes." if error["input"] == "" else ""
            message = f"unknown key '{loc[-1]}'. {suggest(str(loc[-1]), allowed[loc])}{split}"
            faults.add(where, message, UNKNOWN_KEY, nearest(str(loc[-1]), allowed[loc]) or "")
        elif kind == "missing":
            if loc not in misspelt:
                owner = f"'{named[-2]}'" if len(named) > 1 else "this file"
                line = f"format: {FORMAT}" if loc[-1] == "format" else f"{loc[-1]}: …"
                faults.add(where, f"{owner} has no '{loc[-1]}'. Add '{line}'.")
        elif kind == "value_error":
            faults.add(where, str(error["ctx"]["error"]))
        elif kind == "literal_error":
            choices = re.findall("'(.*?)'", str(error["ctx"]["expected"]))
            faults.add(where, f"'{error['input']}' is not known here. {suggest(str(error['input']), choices)}")
        elif loc == ("format",) and kind == "less_than_equal":
            faults.add(
                where, f"this file is in format {error['input']}, and we read up to {FORMAT}. Upgrade Dicepress."
            )
        else:
            subject = f"'{named[-1]}'" if named else "the file"
            faults.add(where, f"{subject} will not do: {_WANTED.get(kind, error['msg'].replace('Input', 'it'))}.")


def _existing(tree: Any, loc: Route) -> Route:
    """As much of the route as is really in the tree."""
    for at, step in enumerate(loc):
        if not (step in tree if isinstance(tree, dict) else isinstance(tree, list) and isinstance(step, int)):
            return loc[:at]
        tree = tree[step]
    return loc


def _place(tree: Any, loc: Route, at_key: bool) -> Place:
    where = place_of(tree)
    for step in _existing(tree, loc):
        key = next(key for key in tree if key == step) if isinstance(tree, dict) else None
        tree = tree[step]
        where = place_of(key if key is not None and (at_key or not isinstance(tree, str)) else tree)
    return where


def _without(tree: Any, routes: set[Route], here: Route = ()) -> Any:
    """A copy of the tree that lacks the nodes at the ends of those routes."""
    if not isinstance(tree, dict | list):
        return tree
    pairs = tree.items() if isinstance(tree, dict) else enumerate(tree)
    kept: list[Any] = [(key, _without(it, routes, (*here, key))) for key, it in pairs if (*here, key) not in routes]
    copy = Keys(kept) if isinstance(tree, dict) else Items(node for _, node in kept)
    copy.where = place_of(tree)
    return copy


def _keys_at(shape: Any, path: Route) -> list[str]:
    """The keys allowed at a path, found by following the annotations."""
    while get_origin(shape) not in (None, dict, tuple):  # It is wrapped in `Annotated` or `| None`.
        shape = get_args(shape)[0]
    if not path:
        return [field.alias or name for name, field in shape.model_fields.items()]
    if get_origin(shape) is None:
        return _keys_at(shape.model_fields[path[0]].annotation, path[1:])
    return _keys_at(get_args(shape)[1 if get_origin(shape) is dict else 0], path[1:])
