"""The codes that some rows leave, and how a guess divides them."""

from collections.abc import Iterable

import numpy as np

from codebreaker.reading.python_rows import Board, RowLike, level_and_rows
from codebreaker.rules.errors import UnreadableError
from codebreaker.rules.feedback import Code, Feedback
from codebreaker.rules.legality import check_reported_guess
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.notation import as_colours, read_code
from codebreaker.solver import codes as arrays


def codes_left(level: str | Level | Board, rows: Iterable[RowLike] = ()) -> list[Code]:
    """The secrets that fit every row, in palette order."""
    return _listed(arrays.codes_left(*level_and_rows(level, rows)))


def partition(
    level: str | Level, guess: str | Iterable[int], codes: Iterable[str | Code] | None = None
) -> dict[Feedback, list[Code]]:
    """The codes that would give each feedback to this guess, from among these or else all the level's secrets."""
    level = get_level(level)
    played = as_colours(level, guess)
    check_reported_guess(level, played)
    array = arrays.all_secrets(level) if codes is None else _as_array(level, codes)
    exact, misplaced = arrays.feedbacks(array, played, level.exact_only)
    parts: dict[tuple[int, int], list[Code]] = {}
    for code, counts in zip(_listed(array), zip(exact.tolist(), misplaced.tolist(), strict=True), strict=True):
        parts.setdefault(counts, []).append(code)
    return {level.feedback(part[0], played): part for _, part in sorted(parts.items())}


def _as_array(level: Level, codes: Iterable[str | Code]) -> arrays.Codes:
    given = [read_code(level, code) if isinstance(code, str) else as_colours(level, code) for code in codes]
    if {len(code) for code in given} - {level.pegs} or set().union(*given) - set(range(1, level.colours + 1)):
        raise UnreadableError("no_code", f"Each code must have {level.pegs} colours, from 1 to {level.colours}.")
    return np.array(given, np.uint8).reshape(-1, level.pegs)


def _listed(codes: arrays.Codes) -> list[Code]:
    return list(map(tuple, codes.tolist()))
