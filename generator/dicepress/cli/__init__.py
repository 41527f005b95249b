"""The `dicepress` command, whose subcommands are listed in `application`. Only here do errors become exit codes."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ExtensionFileLoader
from types import FrameType

from dicepress.problems import ContentError, MachineError, UsageError

# SIGBREAK is Windows's.
_STOP_SIGNALS = {getattr(signal, it) for it in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, it)}


class _Stopped(KeyboardInterrupt):
    """If KeyboardInterrupt itself passes through `exec`, Python ignores our exit code, even though we catch it."""


def _dispatch(arguments: list[str]) -> None:
    match arguments:
        # The quickest question needs no parser, which would take longer to load than the answer takes to find.
        case ["odds", expression, *rest] if rest in ([], ["--json"]) and not expression.startswith("-"):
            from dicepress.api import understand
            from dicepress.cli.odds_report import report

            print(report(expression, understand(expression), as_json=bool(rest)), flush=True)
        case _:
            from dicepress.cli.application import application

            application(arguments[0] if arguments else "")(arguments, prog_name="dicepress")


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Raises KeyboardInterrupt, but not while a compiled library is loading, which would then abort the process."""
    if number != signal.SIGINT:  # The others often come twice, and the second must not cut the clean-up short.
        for each in _STOP_SIGNALS - {signal.SIGINT}:
            signal.signal(each, lambda *_: None)
    while frame and not isinstance(frame.f_locals.get("self"), ExtensionFileLoader):
        frame = frame.f_back
    if not frame:
        raise _Stopped

    def after_loading(running: FrameType, event: str, _: object) -> None:
        if running is frame and event == "return":
            _interrupt(number, running.f_back)

    sys.setprofile(after_loading)  # Python tells this hook of every return from a function.


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """Being told to stop, or losing the terminal, would otherwise end the process with no clean-up."""
    # A signal that is already ignored, as SIGHUP is under nohup, stays ignored.
    usual = signal.SIG_DFL, signal.default_int_handler
    before = {it: signal.signal(it, _interrupt) for it in _STOP_SIGNALS if signal.getsignal(it) in usual}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    # A build makes many objects and little garbage, so collecting it less often, and not at exit, saves time.
    gc.set_threshold(100_000, 10, 10)
    atexit.register(gc.freeze)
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
