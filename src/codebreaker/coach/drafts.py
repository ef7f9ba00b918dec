"""Could this be the secret?"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from codebreaker.coach.limits import check_limits
from codebreaker.rules.english import counted
from codebreaker.rules.errors import IllegalMoveError
from codebreaker.rules.feedback import EMPTY, Code, Row, feedback
from codebreaker.rules.legality import check_length, within_cap
from codebreaker.rules.levels import Level
from codebreaker.solver.codes import codes_left


class DraftCheck(NamedTuple):
    possible: bool
    text: str


def check_draft(level: Level, rows: Sequence[Row], draft: Code) -> DraftCheck:
    """Judge a draft, which may be short or have empty slots."""
    if not any(draft):
        raise IllegalMoveError("empty_row", "The draft is empty; add a peg, or name a code to check.")
    draft += (EMPTY,) * (level.pegs - len(draft))
    check_length(level, draft, "Draft")
    if EMPTY in draft:
        return _check_part(level, rows, draft)
    reason = contradiction(rows, draft)
    if not reason and not within_cap(level, draft):
        reason = f"the secret has at most {level.max_copies} of any colour"
    if reason:
        return DraftCheck(False, f"This can't be the secret: {reason}.")
    return DraftCheck(True, "This could be the secret.")


def contradiction(rows: Sequence[Row], code: Code) -> str | None:
    """The first row that would have been marked otherwise if this full code were the secret, as a clause."""
    for number, row in enumerate(rows, 1):
        would_be = feedback(code, row.guess)
        if would_be.exact != row.exact:
            return f"row {number} would have had {would_be.exact} exact, not {row.exact}"
        if would_be.misplaced != row.misplaced:
            return f"row {number} would have had {would_be.misplaced} misplaced, not {row.misplaced}"
    return None


def _check_part(level: Level, rows: Sequence[Row], draft: Code) -> DraftCheck:
    check_limits(level, rows)
    pegs = np.array(draft, np.uint8)
    matching = int(((codes_left(level, rows) == pegs) | (pegs == EMPTY)).all(axis=1).sum())
    if matching:
        return DraftCheck(True, f"These pegs could be right: {counted(matching, 'code has', 'codes have')} them.")
    return DraftCheck(False, "This can't become the secret: no code left has these pegs in these slots.")
