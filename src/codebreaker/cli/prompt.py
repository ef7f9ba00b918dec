"""Reading lines from a person at a terminal, or from a pipe."""

import contextlib
import io
import sys
from collections.abc import Callable, Iterator

from codebreaker.cli.output import print_notice
from codebreaker.rules.text_files import detect_encoding

_LONGEST_LINE = 65_536


def interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_lines(prompt: Callable[[], str]) -> Iterator[str]:
    """The lines that are not blank, until the end of input. Only a person is shown the prompt."""
    lines = _typed_lines(prompt) if interactive() else _piped_lines()
    return (line.strip() for line in lines if line.strip())


def _typed_lines(prompt: Callable[[], str]) -> Iterator[str]:
    with contextlib.suppress(ImportError):  # Windows has no readline, and its console edits lines itself.
        import readline  # noqa: F401
    while True:
        try:
            yield input(prompt())
        except EOFError:
            print(file=sys.stderr)
            return


def _piped_lines() -> Iterator[str]:
    if sys.stdin is None or not isinstance(raw := sys.stdin.buffer, io.BufferedReader):
        return
    text = io.TextIOWrapper(raw, detect_encoding(raw.peek(4)), errors="replace")
    while line := text.readline(_LONGEST_LINE):
        if len(line) < _LONGEST_LINE or line.endswith("\n"):
            yield line
            continue
        print_notice(f"A line has at most {_LONGEST_LINE:,} characters, so this one was not read.")
        while line and not line.endswith("\n"):
            line = text.readline(_LONGEST_LINE)
