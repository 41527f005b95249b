"""Writes a user's YAML files: whole or not at all, with their comments, and never over somebody else's edit."""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from io import StringIO
from pathlib import Path
from typing import Any

from dicepress.cache import digest
from dicepress.exchange.scaffold import SCHEMA_FILE, schema_comment, writing_in
from dicepress.file_names import safe_file_name
from dicepress.loading.files import read_text, shown
from dicepress.loading.yaml_tree import parse_yaml
from dicepress.model.scalars import numbered, slug
from dicepress.problems import ContentError, UsageError

_LONGEST_NAME = 60

Changes = Mapping[str, Any]
"""For each route of keys, such as `values.speed`, its new text, list or mapping; or None to remove it."""


def version_of(path: Path) -> str:
    """Changes with the file's contents. It is empty if there is no such file."""
    return digest(path.read_bytes()) if path.is_file() else ""


def check_unchanged(path: Path, version: str) -> None:
    if version_of(path) != version:
        raise UsageError(
            f"{shown(path)} has been changed meanwhile, so nothing was saved over it. "
            "Open this page again in another tab, and copy your changes there."
        )


def write_whole(path: Path, text: str, version: str = "") -> None:
    """Puts the text in place of that version of the file, or with no version, where there is no file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There is no file yet, or its disk has no permissions.
            shutil.copymode(path, draft)
        check_unchanged(path, version)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def free_file(folder: Path, title: str, taken: Iterable[str] = ()) -> Path:
    """For a new YAML file: a name that no file in the folder has."""
    used = {"game", "dicepress", *taken, *(it.stem.lower() for it in folder.glob("*"))}
    stems = numbered(slug(title).replace("_", "-")[:_LONGEST_NAME].strip("-") or "imported", "-")
    return folder / f"{next(it for it in stems if it not in used and it == safe_file_name(it))}.yaml"


def add_file(project: Path, folder: Path, title: str, text: str) -> Path:
    """Writes a new YAML file in one of a project's folders. It points editors to the schema, if there is one."""
    schema = project / SCHEMA_FILE
    comment = schema_comment(Path(os.path.relpath(schema, folder))) if schema.is_file() else ""
    with writing_in(project):
        write_whole(path := free_file(folder, title), comment + text)
    return path


def edited(path: Path, changes: Changes) -> str:
    """The file's text with these changes. If there is no file, they are all that it holds."""
    old = read_text(path) if path.is_file() else ""
    meant = json.loads(json.dumps(parse_yaml(old, shown(path)) or {}))
    for route, value in changes.items():
        _put(meant, route.split("."), value)
    rewritten = _rewritten(old, changes)
    for new in _as_laid_out(rewritten, old), rewritten:
        # The comments beside a removed entry go with it, so they are put back at the end.
        new += "".join(f"{comment}\n" for comment in _comments(old) if comment not in new)
        with suppress(ContentError):
            if parse_yaml(new, shown(path)) == meant:
                return new.replace("\n", "\r\n") if old and b"\r\n" in path.read_bytes() else new
    raise UsageError(f"This cannot be changed without altering other parts of {shown(path)}. Edit that file.")


def _rewritten(text: str, changes: Changes) -> str:
    from ruamel.yaml.error import YAMLError

    editor = _editor(text)
    try:
        document = editor.load(text) or editor.map()
    except YAMLError:  # The loader forgives more than this library does.
        return text
    for route, value in changes.items():
        _put(document, route.split("."), value)
    editor.dump(document, written := StringIO())
    return written.getvalue()


def _as_laid_out(new: str, old: str) -> str:
    """The library also tidies lines that it need not touch, such as a list over several lines. This puts them back."""
    typed, tidied = old.splitlines(), _rewritten(old, {}).splitlines()
    new = f"\n{new}"
    for kind, start, end, tidy_start, tidy_end in SequenceMatcher(None, typed, tidied).get_opcodes():
        before, after = typed[start:end], tidied[tidy_start:tidy_end]
        pairs = (
            zip(before, after, strict=True) if len(before) == len(after) else [("\n".join(before), "\n".join(after))]
        )
        for was, now in pairs if kind == "replace" else ():
            new = new.replace(f"\n{now}\n", f"\n{was}\n", 1)
    return new[1:]


def _editor(text: str) -> Any:
    """A round-trip reader and writer that indents as the text does."""
    from ruamel.yaml import YAML
    from ruamel.yaml.resolver import VersionedResolver

    class AllText(VersionedResolver):
        """Scalars stay text, as they do in the loader, so that `+1` and `010` are written back as they were typed."""

        @property
        def versioned_resolver(self) -> Any:
            usual = super().versioned_resolver
            return {first: [it for it in tags if str(it[0]).endswith(":null")] for first, tags in usual.items()}

    editor = YAML()
    editor.Resolver, editor.preserve_quotes, editor.width = AllText, True, 10_000
    editor.brace_single_entry_mapping_in_flow_sequence = True
    keys, items = (re.search(rf"(?m)^( *)\w+:.*\n(?: *(?:#.*)?\n)*\1{it}", text) for it in (r"( +)\w", "( *)- "))
    offset = len(items[2]) if items else 2
    editor.indent(mapping=len(keys[2]) if keys else 2, sequence=offset + 2, offset=offset)
    return editor


def _put(tree: Any, route: list[str], value: Any) -> None:
    key, *rest = route
    if rest:
        if not tree.get(key):
            tree[key] = type(tree)()
        _put(tree[key], rest, value)
    elif value is not None:
        tree[key] = _merged(tree.get(key), value)
    if key in tree and (not tree[key] if rest else value is None):
        del tree[key]


def _merged(old: Any, new: Any, in_list: bool = False) -> Any:
    """`new`, made of as much of `old` as still holds, since comments and quotation marks belong to those parts."""
    from ruamel.yaml.comments import CommentedMap, CommentedSeq

    if not isinstance(new, dict | list):
        return old if old == new else str(new)
    if not isinstance(old, dict if isinstance(new, dict) else list):
        old = CommentedMap() if isinstance(new, dict) else CommentedSeq()
        if in_list or (isinstance(new, list) and all(isinstance(it, str) for it in new)):
            old.fa.set_flow_style()
    if isinstance(new, dict):
        for key in [key for key in old if key not in new]:
            del old[key]
        for key, value in new.items():
            old[str(key)] = _merged(old.get(key), value)
        return old
    for at in reversed(range(len(old))):
        if len(old) > len(new) and (old[at] not in new or old.count(old[at]) > new.count(old[at])):
            del old[at]
    for at, item in enumerate(new):
        if at < len(old):
            old[at] = _merged(old[at], item, in_list=True)
        else:
            old.append(_merged(None, item, in_list=True))
    return old


def _comments(text: str) -> list[str]:
    """A comment is whatever follows a # between two tokens."""
    import yaml

    found, end = [], 0
    tokens: Iterator[Any] = yaml.scan(text, yaml.BaseLoader)
    for token in tokens:
        found += re.findall(r"#.*\S", text[end : token.start_mark.index])
        end = token.end_mark.index
    return found
