"""The `dicepress` command: one small module for each subcommand. Only here do errors become exit codes."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from dicepress.problems import ContentError, MachineError, UsageError


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        # The quickest question needs no parser, which would take longer to load than the answer takes to find.
        case ["odds", expression, *rest] if rest in ([], ["--json"]) and not expression.startswith("-"):
            from dicepress.cli.odds_report import report

            print(report(expression, as_json=bool(rest)), flush=True)
        case _:
            from dicepress.cli.application import application

            application(arguments[0] if arguments else "")(arguments, prog_name="dicepress")


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """Being told to stop, or losing the terminal, would otherwise end the process with no clean-up."""
    # SIGBREAK is Windows's. A signal that is already ignored, as SIGHUP is under nohup, stays ignored.
    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    fatal = [number for number in known if signal.getsignal(number) == signal.SIG_DFL]

    def handle_with(handler: Any) -> None:
        for number in fatal:
            signal.signal(number, handler)

    def stop(*_: object) -> None:
        handle_with(lambda *_: None)  # These often come twice, and the second must not cut the clean-up short.
        raise KeyboardInterrupt

    handle_with(stop)
    try:
        yield
    finally:
        handle_with(signal.SIG_DFL)


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    # Loading and composing make many objects and little garbage, so Python need not look for it so often.
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)  # Nor need it look on its way out.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or pipe in a code page that lacks most letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        with _signals_as_ctrl_c():
            _dispatch(arguments)
        sys.exit(0)
    except (ContentError, MachineError, UsageError) as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains again on its way out.
        sys.exit(1)
    except OSError as error:
        print(f"{error.filename or 'dicepress'}: {error.strerror or error}.", file=sys.stderr)
        sys.exit(1)
