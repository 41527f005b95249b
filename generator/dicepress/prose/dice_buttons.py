"""The buttons of Obsidian's dice roller, such as `dice: 2d6` and `dice: [[Note#^table]]`, which are not for print."""

import re

_TO_A_TABLE = r"`dice(?:-mod)?: *\d*d?(?P<link>\[\[[^`#^\]\n]*+)[^`\n]*+`"
_ON_ITS_OWN = re.compile(rf"(?m)^ *{_TO_A_TABLE} *$")
_IN_HEADINGS = re.compile(rf"(?m){_TO_A_TABLE}(?=.*\n[ |:]*+-[ |:-]*+$)")
_ANY = re.compile(rf"{_TO_A_TABLE}|`dice(?:-mod)?: *(?P<dice>[^`|\\\n]*+)[^`\n]*+`")


def without_dice_buttons(source: str, over_a_table: str = "") -> str:
    """Each gives way to its dice or its link. One that has a line to itself rolls on the table beside it."""
    if "`dice" not in source:
        return source
    source = _IN_HEADINGS.sub("", _ON_ITS_OWN.sub(over_a_table, source))
    return _ANY.sub(lambda button: f"{button['link']}]]" if button["link"] else button["dice"], source)
