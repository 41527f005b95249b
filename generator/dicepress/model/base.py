"""The building blocks of the model. Every scalar arrives as text, and the field that receives it decides its type."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator, WithJsonSchema, model_validator

from dicepress.problems import Text

FORMAT = 1


class Model(BaseModel):
    # The text under a field describes it in the JSON Schema.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _leave_out_blanks(cls, typed: object) -> object:
        """`note:` with nothing after it means no note."""
        if not isinstance(typed, dict):
            return typed
        return {key: value for key, value in typed.items() if value != "" or key not in cls.model_fields}


def _text(typed: object) -> Text:
    if isinstance(typed, str):
        return typed if isinstance(typed, Text) else Text(typed)
    if isinstance(typed, dict):
        raise ValueError("text belongs here, but a colon or a brace made this a set of keys. Put it in quotes.")
    raise ValueError("text belongs here, not a list. If the brackets or dashes are part of it, put it in quotes.")


def _die(typed: object) -> Text:
    """Dice, which may have another language's letter, as in 2W6, k20 or T6."""
    text = _text(typed)
    return text if "d" in text.lower() else Text(re.sub(r"(?i)(?<![a-z])[wkt](?=[\d%])", "d", text), text.where)


def _matching(pattern: str, remedy: str) -> PlainValidator:
    def check(typed: object) -> Text:
        text = _text(typed)
        if not re.fullmatch(pattern, text):
            raise ValueError(f"'{text}' will not do: {remedy}")
        return text

    return PlainValidator(check, json_schema_input_type=str)


def shorthand(field: str, model: type[Model]) -> BeforeValidator:
    """Lets plain text stand for an entry that has only `field`."""
    return BeforeValidator(
        lambda typed: {field: typed} if isinstance(typed, str) else typed, json_schema_input_type=model | str
    )


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
ANY_CASE = BeforeValidator(lambda typed: _text(typed).lower())
"""For a `Literal` of words in small letters, which may be typed with capitals."""
_ID = r"[a-z][a-z0-9_]{0,63}"
_GAME_ID = r"[a-z0-9][a-z0-9_-]{0,63}"

PlainText = Annotated[Text, PlainValidator(_text), _SCALAR]
"""Plain text, printed as typed."""
Markdown = PlainText
"""Markdown with `{{ citations }}`."""
Script = PlainText
"""An expression or steps in the procedure language."""
Die = Annotated[Text, PlainValidator(_die), _SCALAR]
Id = Annotated[Text, _matching(_ID, "an id starts with a letter and has only small letters, digits and underscores.")]
GameId = Annotated[Text, _matching(_GAME_ID, "a game's id has only small letters, digits, hyphens and underscores.")]
Colour = Annotated[Text, _matching(r"#[0-9a-fA-F]{6}", 'write a colour as six hex digits in quotes, like "#9b1c16".')]
Language = Annotated[
    Text, _matching(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*", "write a language code such as en or pt-BR.")
]
Tree = Any
"""Text, or lists and keys of it, as typed."""
_listed = BeforeValidator(
    lambda typed: [typed] if isinstance(typed, str) else typed, json_schema_input_type=list[PlainText] | str
)
WordList = Annotated[tuple[PlainText, ...], _listed]

Origin = Annotated[Literal["source", "host", "editor", "house"], ANY_CASE]
BLANK = Text("")
