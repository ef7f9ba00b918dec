"""Arrays of codes, and which of them fit some rows. NumPy only: nothing here needs compiling."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from codebreaker.rules.draw import MOST_CODES_LISTED
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import EMPTY, Code, Feedback, Row
from codebreaker.rules.levels import Level

Codes = NDArray[np.uint8]
"""One code a row and one slot a column, with colours from 1."""


def check_size(level: Level) -> None:
    """Refuse a level whose guesses are too many to list."""
    guesses = level.colours**level.pegs
    if guesses > MOST_CODES_LISTED:
        raise CodeBreakerError(
            "level_too_large",
            f"Level {level.id} has {guesses:,} possible guesses; the solver takes at most {MOST_CODES_LISTED:,}, "
            "as on 7x8.",
        )


@lru_cache(maxsize=16)
def all_guesses(level: Level) -> Codes:
    """Every full row, in palette order. The array is shared, so it is read-only."""
    check_size(level)
    slots = np.indices((level.colours,) * level.pegs, dtype=np.uint8).reshape(level.pegs, -1)
    slots += 1
    return _shared(slots.T)


@lru_cache(maxsize=16)
def all_secrets(level: Level) -> Codes:
    """Every legal secret, in palette order. The array is shared, so it is read-only."""
    guesses = all_guesses(level)
    if level.max_copies == level.pegs:
        return guesses
    legal = [_copies(guesses, colour) <= level.max_copies for colour in range(1, level.colours + 1)]
    return _shared(_select(guesses, np.logical_and.reduce(legal)))


def feedbacks(codes: Codes, guess: Sequence[int]) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The exact and the misplaced counts that `guess`, which may have empty slots, earns against each code."""
    exact = np.zeros(len(codes), np.uint8)
    matched = np.zeros(len(codes), np.uint8)
    colours = [int(colour) for colour in guess]
    for slot, colour in zip(codes.T, colours, strict=True):
        exact += (slot == colour).view(np.uint8)
    for colour in set(colours) - {EMPTY}:
        matched += np.minimum(_copies(codes, colour), colours.count(colour))
    return exact, matched - exact


def fits(codes: Codes, row: Row) -> NDArray[np.bool_]:
    """For each code, whether it would have given this row its feedback."""
    exact, misplaced = feedbacks(codes, row.guess)
    fitting: NDArray[np.bool_] = (exact == row.exact) & (misplaced == row.misplaced)
    return fitting


def narrow(codes: Codes, rows: Iterable[Row]) -> Codes:
    """Those of `codes` that fit every row, in the same order."""
    for row in rows:
        codes = _select(codes, fits(codes, row))
    return codes


def codes_left(level: Level, rows: Iterable[Row]) -> Codes:
    """The secrets that fit every row, in palette order."""
    return narrow(all_secrets(level), rows)


def as_code(code: Iterable[int]) -> Code:
    """One row of an array, as the rules engine takes it."""
    return tuple(int(colour) for colour in code)


def pack(codes: Codes | Code) -> NDArray[np.int64]:
    """Each code as one integer with a hexadecimal digit for each slot, as trees and the compiled path hold it."""
    slots = np.asarray(codes)
    return np.asarray(slots @ 16 ** np.arange(slots.shape[-1], dtype=np.int64)[::-1])


def unpack(packed: int) -> Code:
    return tuple(int(digit, 16) for digit in f"{packed:x}")


def pack_feedback(exact: int, misplaced: int) -> int:
    return 16 * (exact + misplaced) + exact


def unpack_feedback(packed: int) -> Feedback:
    matched, exact = divmod(packed, 16)
    return Feedback(exact, matched - exact)


def _copies(codes: Codes, colour: int) -> NDArray[np.uint8]:
    copies = np.zeros(len(codes), np.uint8)
    for slot in codes.T:
        copies += (slot == colour).view(np.uint8)
    return copies


def _select(codes: Codes, wanted: NDArray[np.bool_]) -> Codes:
    # Each slot's column stays contiguous, which makes the loops above several times faster.
    return codes.T.compress(wanted, axis=1).T


def _shared(codes: Codes) -> Codes:
    codes.flags.writeable = False
    return codes
