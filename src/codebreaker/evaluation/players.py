"""The built-in players, and the user's own function."""

import asyncio
import contextlib
import importlib
import inspect
import random
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from codebreaker import coach
from codebreaker.rules.errors import CodeBreakerError, quoted
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_code
from codebreaker.solver.codes import as_code, codes_left


class Position(NamedTuple):
    """All that a player is given. The secret is not in it."""

    observation: str
    level: Level
    rows: tuple[Row, ...]
    chance: random.Random


Player = Callable[[Position], str]


class PlayerError(Exception):
    """The user's function failed. That loses the game, and the run goes on."""


def _random(position: Position) -> str:
    level = position.level
    return write_code(level, [position.chance.randrange(level.colours) + 1 for _ in range(level.pegs)])


def _consistent(position: Position) -> str:
    codes = codes_left(position.level, position.rows)
    return write_code(position.level, as_code(codes[position.chance.randrange(len(codes))]))


def _best(position: Position) -> str:
    return write_code(position.level, coach.best_guess(position.level, position.rows))


BUILT_IN: dict[str, Player] = {"random": _random, "consistent": _consistent, "best": _best}


@contextlib.contextmanager
def loaded_player(name: str) -> Iterator[Player]:
    if name in BUILT_IN:
        yield BUILT_IN[name]
        return
    # What the user's code prints must not land in --json. One event loop serves the run, as async clients expect.
    with contextlib.redirect_stdout(sys.stderr), contextlib.closing(asyncio.Runner()) as runner:
        function = _import_function(name)

        def player(position: Position) -> str:
            try:
                reply = function(position.observation)
                if inspect.iscoroutine(reply):
                    reply = runner.run(reply)
            except (Exception, SystemExit) as error:
                raise PlayerError(_described(error)) from error
            if not isinstance(reply, str):
                raise PlayerError(f"The player returned {type(reply).__name__}, not text.")
            return reply

        yield player


def _import_function(name: str) -> Callable[[str], object]:
    """`module:function` is looked for in the current folder first; `folder/file.py:function` works too."""
    module_name, _, attribute = name.rpartition(":")
    if not module_name or not attribute:
        raise CodeBreakerError(
            "unknown_player", f"There is no player {quoted(name)}; choose {', '.join(BUILT_IN)}, or module:function."
        )
    folder = Path.cwd()
    if module_name.endswith(".py"):
        folder, module_name = Path(module_name).absolute().parent, Path(module_name).stem
    sys.path.insert(0, str(folder))
    try:
        function = getattr(importlib.import_module(module_name), attribute, None)
    except (Exception, SystemExit) as error:
        raise CodeBreakerError("bad_player", f"Could not import {quoted(module_name)} ({_described(error)}).") from None
    if not callable(function):
        raise CodeBreakerError("bad_player", f"The module {quoted(module_name)} has no function {quoted(attribute)}.")
    return function  # type: ignore[no-any-return]


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
