"""Rows as a program gives them: as text, as tuples, as they are in JSON, or in a game or a puzzle."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, Protocol, cast, runtime_checkable

from codebreaker.reading.feedback import check_feedback
from codebreaker.reading.rows import example_row, feedback_texts, read_row, refusals_at
from codebreaker.rules.errors import CodeBreakerError, IllegalMoveError, UnreadableError
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.legality import check_reported_guess
from codebreaker.rules.levels import MOST_ROWS, Level, get_level
from codebreaker.rules.notation import as_colours

RowLike = str | tuple[str | Iterable[int], int, int | None] | tuple[str | Iterable[int], int] | Mapping[str, Any]
"""Text such as `1122:0,3`, a `Row`, or a row of JSON."""


@runtime_checkable
class Board(Protocol):
    """A game or a puzzle, as its player sees it."""

    @property
    def level(self) -> Level: ...

    @property
    def rows(self) -> tuple[Row, ...]: ...


def level_and_rows(board: str | Level | Board, rows: Iterable[RowLike]) -> tuple[Level, tuple[Row, ...]]:
    if not isinstance(board, Board):
        return (level := get_level(board)), as_rows(level, rows)
    if as_rows(board.level, rows):
        raise CodeBreakerError("game_and_rows", "Give a game or a puzzle, or a level and rows, but not both.")
    return board.level, as_rows(board.level, board.rows)


def as_rows(level: Level, rows: object) -> tuple[Row, ...]:
    """One text has a row on each line."""
    if isinstance(rows, str):
        rows = filter(str.strip, rows.splitlines())
    elif isinstance(rows, Row | Mapping) or not isinstance(rows, Iterable):
        rows = [rows]
    given = list(islice(rows, MOST_ROWS + 1))
    if len(given) > MOST_ROWS:
        raise IllegalMoveError("too_many_rows", f"A game has at most {MOST_ROWS} rows.")
    game, read = feedback_texts(level, given), []
    for number, row in enumerate(given, 1):
        with refusals_at(f"Row {number}"):
            read.append(_as_row(level, row, game))
    return tuple(read)


def _as_row(level: Level, given: object, game: list[str]) -> Row:
    match given:
        case str():
            return read_row(level, given, game)
        case {"guess": guess, "exact": exact, "misplaced": misplaced}:
            return _as_row(level, (guess, exact, misplaced), game)
        case (guess, int(exact)) | {"guess": guess, "exact": int(exact)} if level.exact_only:
            return _as_row(level, (guess, exact, None), game)
        case (guess, int(exact), int() | None as misplaced):
            row = Row(as_colours(level, cast(Code, guess)), exact, misplaced)
            check_reported_guess(level, row.guess)
            check_feedback(level, row.feedback)
            return row
    parts = "a guess and exact" if level.exact_only else "a guess, exact and misplaced"
    raise UnreadableError("unreadable_row", f"A row is text such as {example_row(level)}, or {parts}.")
