"""One JSON Schema for every YAML file of a project, so that editors can complete and check them."""

import ast
import inspect
import json
from contextlib import suppress
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from dicepress.blocks.registry import Game
from dicepress.model import Addition, Fanzine, Manifest, Model
from dicepress.model.league import League

_KINDS = (Game, Manifest, Addition, Fanzine, League)


def _descriptions(model: type) -> dict[str, str]:
    """The text under each field in the source. Pydantic could find it, but only by slowing every start."""
    found = {}
    for base in (base for base in reversed(model.__mro__) if issubclass(base, Model)):
        with suppress(OSError):  # The class with every block's section is made at run time, and has no source.
            [definition] = ast.parse(inspect.getsource(base)).body
            for pair in pairwise(ast.iter_child_nodes(definition)):
                match pair:
                    case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                        found[name] = inspect.cleandoc(text)
    return found


class _ForEditors(GenerateJsonSchema):
    def encode_default(self, dft: Any) -> Any:
        return str(dft) if isinstance(dft, str) else super().encode_default(dft)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> dict[str, Any]:
        made, descriptions = super().model_schema(schema), _descriptions(schema["cls"])
        for name, field in made.get("properties", {}).items():
            if name in descriptions:
                field["description"] = descriptions[name]
            if not field.get("default"):
                field.pop("default", None)
            if name not in made.get("required", ()) and "type" in field and "enum" not in field:
                # A key with nothing after it is the same as no key.
                field["type"] = [*([field["type"]] if isinstance(field["type"], str) else field["type"]), "null"]
        return made


def json_schema() -> dict[str, Any]:
    """Tells the kinds of file apart by their keys, as the loader does."""
    refs, schema = models_json_schema([(kind, "validation") for kind in _KINDS], schema_generator=_ForEditors)
    game, project, addition, fanzine, league = (refs[kind, "validation"] for kind in _KINDS)
    # A game's manifest may be split over its files, so no one file must have any key.
    schema["$defs"]["Game"].pop("required")
    own = [{"required": [key]} for key in Manifest.model_fields if key not in Game.model_fields]
    choice = game
    for test, kind in (
        ({"anyOf": own}, project),
        ({"required": ["game"]}, addition),
        ({"required": ["game", "teams"], "properties": {"teams": {"type": ["array", "string"]}}}, league),
        ({"required": ["masthead"]}, fanzine),
    ):
        choice = {"if": test, "then": kind, "else": choice}
    return {"$schema": GenerateJsonSchema.schema_dialect, "title": "Dicepress content", **choice, **schema}


def schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"
