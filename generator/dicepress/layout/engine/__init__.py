"""All that touches WeasyPrint, its private box tree included. Try these modules before raising its version."""

import io
from contextlib import redirect_stdout

from dicepress.layout.pango import pango_is_missing

try:
    with redirect_stdout(io.StringIO()):  # It prints advice of its own on failing.
        import weasyprint  # noqa: F401
except OSError as error:
    raise pango_is_missing() from error
