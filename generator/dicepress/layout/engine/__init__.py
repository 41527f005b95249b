"""All that touches WeasyPrint, its private box tree included. Try these modules before raising its version."""

import ctypes.util
import io
import sys
from contextlib import redirect_stdout

from dicepress.layout.pango import pango_is_missing

_find_library = ctypes.util.find_library


def _find_unless_for_windows(name: str) -> str | None:
    """WeasyPrint tries each library's Windows name first, and on Linux each miss runs the C compiler."""
    return None if sys.platform == "linux" and name.endswith(("-0", "-1")) else _find_library(name)


ctypes.util.find_library = _find_unless_for_windows
try:
    with redirect_stdout(io.StringIO()):  # It prints advice of its own on failing.
        import weasyprint  # noqa: F401
except OSError as error:
    raise pango_is_missing() from error
