"""Strategy files: a tree as JSON, which any program can read or write.

    {"format": 1, "level": "classic", "tree": {"guess": "1123", "next": {"0,1": {"guess": ...}, ...}}}

A tree that starts in the middle of a game also has `"rows": ["1122:0,3", ...]`.
"""

import json
import os
from pathlib import Path
from typing import Any

from codebreaker.rules.errors import CodeBreakerError, UnreadableError, quoted
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_digits
from codebreaker.rules.text_files import decode
from codebreaker.solver.codes import unpack_feedback
from codebreaker.solver.tree import Tree

FORMAT = 1
LARGEST_FILE = 256 * 2**20
"""Room for a tree of the largest level, written without indents."""


def to_json(level: Level, rows: tuple[Row, ...], tree: Tree) -> dict[str, Any]:
    keys = ["{},{}".format(*unpack_feedback(feedback)) for feedback in range(256)]
    path: list[dict[str, Any]] = []
    root_depth = int(tree.nodes["depth"][0])
    for guess, feedback, depth, _ in tree.nodes.tolist():
        node = {"guess": f"{guess:x}".replace("a", "0")}
        del path[depth - root_depth :]
        if path:
            path[-1].setdefault("next", {})[keys[feedback]] = node
        path.append(node)
    position = {"rows": [f"{write_digits(row.guess)}:{row.exact},{row.misplaced}" for row in rows]} if rows else {}
    return {"format": FORMAT, "level": level.id, **position, "tree": path[0]}


def check_writable(path: str | os.PathLike[str]) -> None:
    """Refuse a path before a long search, and not after it."""
    target = Path(path)
    try:
        if target.is_dir():
            raise _unwritable(path, "it is a folder")
        if not target.parent.is_dir():
            raise _unwritable(path, "its folder does not exist")
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise _unwritable(path, "permission denied")
    except OSError as error:
        raise _unwritable(path, _reason(error)) from None


def write_file(path: str | os.PathLike[str], content: dict[str, Any]) -> None:
    text = json.dumps(content, separators=(",", ":")) + "\n"
    try:
        Path(path).write_text(text, encoding="utf-8")
    except OSError as error:
        raise _unwritable(path, _reason(error)) from None


def read_file(path: str | os.PathLike[str]) -> object:
    """The file's JSON, whatever that holds."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        raise CodeBreakerError("unreadable_file", f"Cannot read {quoted(path)}: {_reason(error)}.") from None
    if len(data) > LARGEST_FILE:
        raise bad_file(f"is larger than {LARGEST_FILE >> 20} MiB")
    text = decode(data).rstrip()
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if not text:
            raise bad_file("is empty") from None
        if error.pos >= len(text) or error.msg.startswith("Unterminated string"):
            raise bad_file("is cut short") from None
        raise bad_file(f"is not JSON at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise bad_file("is nested too deep") from None
    except UnreadableError:
        raise
    except ValueError:
        raise bad_file("holds a number that is too long") from None


def bad_file(problem: str) -> UnreadableError:
    return UnreadableError("bad_strategy_file", f"The strategy file {problem}.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Readers of JSON disagree on which of two equal keys counts, so such a file is no one strategy."""
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content:
            raise bad_file(f"has the key {quoted(key)} twice in one object")
        content[key] = value
    return content


def _unwritable(path: str | os.PathLike[str], reason: str) -> CodeBreakerError:
    return CodeBreakerError("unwritable_file", f"Cannot write {quoted(path)}: {reason}.")


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
