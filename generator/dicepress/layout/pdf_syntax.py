"""The little of PDF's syntax that both the layout engine and the binder write."""

import re

ARTIFACT = b"/Artifact BMC"
"""Opens a stretch of ink that a screen reader passes over."""
TEXT, PICTURE = b"/Span <</MCID %d>> BDC", b"/Figure <</MCID %d>> BDC"
"""Each opens a mark: a stretch of ink that belongs to an element. The binder numbers a page's marks."""

_PLAIN = re.compile(r"[\w ,.:;'?!]*", re.ASCII)
"""Any other text is written in hexadecimal, so that none can be taken for PDF's syntax or for a gap in a tag."""


def text_string(words: str) -> str:
    return f"({words})" if _PLAIN.fullmatch(words) else f"<feff{words.encode('utf-16-be', 'replace').hex()}>"


def as_artifact(ink: bytes) -> bytes:
    return ink.replace(TEXT, ARTIFACT).replace(PICTURE, ARTIFACT)
