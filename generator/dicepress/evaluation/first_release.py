"""How the first release took the Markdown out of cells. Its match codes rest on this, faults and all."""

import re


def first_release_pieces(pieces: list[str]) -> list[str]:
    """What `prose.plain_pieces` is today."""
    plain = re.sub(r"(?<!\\)\[([^\[\]]*)\]\([^()]*\)", r"\1", "\0".join(pieces))
    for mark in (r"\*\*", r"\*", "`"):
        plain = re.sub(rf"(?<!\\){mark}(?=\S)([^*`]*?[^\s\\]){mark}", r"\1", plain)
    plain = re.sub(r"(?<![\w\\])(__?)(?=\S)([^_]*?[^\s\\])\1(?!\w)", r"\2", plain)
    return re.sub(r"\\([\\`*_{}\[\]()>#+\-.!|<])", r"\1", plain).split("\0")
