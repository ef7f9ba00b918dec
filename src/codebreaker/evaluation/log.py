"""The evaluation log, in JSON Lines: a header, then a line for each game, written as it ends."""

import codecs
import dataclasses
import json
import os
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from codebreaker.evaluation.records import GradedGame, Run, Setup
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.notation import read_code

FORMAT = 1
KIND = "codebreaker-eval"
LONGEST_LINE = 100_000

_SETUP = TypeAdapter(Setup)
_GAME = TypeAdapter(GradedGame)


def is_log(path: Path) -> bool:
    with path.open("rb") as file:
        return _header(file.readline(LONGEST_LINE)) is not None


def read_log(path: Path) -> Run:
    return _read(path)[0]


def open_log(path: Path, setup: Setup) -> tuple[GradedGame, ...]:
    """Make the log ready for `append_game`, and return the games that it already holds."""
    if not path.exists() or path.stat().st_size == 0:
        _append(path, json.dumps({"kind": KIND, "format": FORMAT, **dataclasses.asdict(setup)}).encode())
        return ()
    run, sound_bytes = _read(path)
    if run.setup != setup:
        held = run.setup
        raise CodeBreakerError(
            "other_run",
            f"{path} holds the games of {held.player} on {held.level} with seed {held.seed}; "
            "give those to carry on, or name another log.",
        )
    with path.open("r+b") as file:
        file.truncate(sound_bytes)
        file.seek(-1, os.SEEK_END)
        if file.read() != b"\n":
            file.write(b"\n")
    return run.games


def append_game(path: Path, game: GradedGame) -> None:
    _append(path, _GAME.dump_json(game))


def _append(path: Path, line: bytes) -> None:
    with path.open("ab") as file:
        file.write(line + b"\n")


def _header(line: bytes) -> dict[str, object] | None:
    try:
        header = json.loads(line.removeprefix(codecs.BOM_UTF8))
    except (ValueError, RecursionError):
        return None
    return header if isinstance(header, dict) and header.get("kind") == KIND else None


def _read(path: Path) -> tuple[Run, int]:
    """The run, and how many bytes come before a last line that an interruption left half written."""
    games: dict[int, GradedGame] = {}
    with path.open("rb") as file:
        setup = _read_setup(path, file.readline(LONGEST_LINE))
        level, sound_bytes = get_level(setup.level), file.tell()
        for number, line in enumerate(iter(lambda: file.readline(LONGEST_LINE), b""), 2):
            try:
                if line.strip():
                    game = _read_game(level, line)
                    games.setdefault(game.number, game)
            except ValueError:
                if line.endswith(b"\n") or len(line) == LONGEST_LINE:
                    raise CodeBreakerError(
                        "bad_log", f"Line {number} of {path} is not a game; delete that line to use the rest."
                    ) from None
                break
            sound_bytes += len(line)
    return Run(setup, tuple(games[number] for number in sorted(games))), sound_bytes


def _read_game(level: Level, line: bytes) -> GradedGame:
    game = _GAME.validate_json(line)
    for code in {game.secret, *(code for row in game.rows for code in (row.guess, row.best))}:
        read_code(level, code)
    if len(game.rows) > level.max_rows or (game.won and not game.rows):
        raise ValueError("The rows do not fit the game.")
    return game


def _read_setup(path: Path, line: bytes) -> Setup:
    header = _header(line)
    if header is None:
        raise CodeBreakerError("bad_log", f"{path} is not a log of codebreaker eval; name another file.")
    check_format(path, header.get("format"), FORMAT)
    try:
        return _SETUP.validate_python(header)
    except ValidationError:
        raise CodeBreakerError("bad_log", f"Line 1 of {path} must give the level, the player and the seed.") from None


def check_format(path: Path, found: object, known: int) -> None:
    if found != known:
        raise CodeBreakerError(
            "newer_log", f"{path} is in a newer format than this release reads; upgrade Code Breaker."
        )
