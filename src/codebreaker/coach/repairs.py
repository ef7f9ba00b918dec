"""When no code fits: which rows clash, and which single change of feedback would mend them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from codebreaker.coach.evidence import Evidence, RowNumbers
from codebreaker.rules.english import counted, listed
from codebreaker.rules.feedback import EMPTY, Feedback, Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_code
from codebreaker.solver.codes import Codes, all_secrets, codes_left, feedbacks, fits

# How readily people make each slip, next to a miscount by one. These are judgements, used only to order repairs.
_SWAPPED, _TOTAL_GIVEN, _COUNTED_TWICE, _OFF_BY_ONE, _OTHER = 4.0, 2.0, 4.0, 1.0, 0.1
_UNNOTICED_WIN = 0.01


class Repair(NamedTuple):
    row: int
    """Counted from 1."""
    exact: int
    misplaced: int
    codes_left: int
    text: str


def clashes(level: Level, rows: Sequence[Row]) -> list[RowNumbers]:
    """Sets of rows that no code fits, each with no row to spare. The rows in none of them agree with each other."""
    evidence, rest = Evidence(level, rows), tuple(range(1, len(rows) + 1))
    found = []
    while not evidence.allowed_by(rest):
        found.append(evidence.proof(evidence.everything, rest))
        rest = tuple(number for number in rest if number not in found[-1])
    return sorted(found)


def describe_clashes(level: Level, rows: Sequence[Row], found: Sequence[RowNumbers]) -> str:
    """One sentence that names the rows at fault."""

    def describe(clash: RowNumbers) -> str:
        if len(clash) > 1:
            return f"rows {listed(clash)} cannot {'both' if len(clash) == 2 else 'all'} be right"
        guess, exact, misplaced = rows[clash[0] - 1]
        return f"row {clash[0]} cannot happen, as no secret gives {write_code(level, guess)} {_words(exact, misplaced)}"

    return f"No code fits: {'; '.join(map(describe, found))}."


def repairs(level: Level, rows: Sequence[Row]) -> list[Repair]:
    """Every change to one row's feedback after which some code fits, likeliest first."""
    secrets = all_secrets(level)
    misfits = np.array([~fits(secrets, row) for row in rows])
    near = misfits.sum(axis=0, dtype=np.uint8) == 1
    weighed = [
        pair
        for index, row in enumerate(rows)
        for pair in _repairs_of_row(level, index + 1, row, secrets[near & misfits[index]])
    ]
    return [repair for _, repair in sorted(weighed, key=lambda pair: -pair[0])]


def habit(level: Level, rows: Sequence[Row]) -> str | None:
    """A slip that would explain the rows if it was made on every one of them."""
    if len(codes_left(level, [Row(guess, second, first) for guess, first, second in rows])):
        return "They fit if the misplaced count was given first on every row; exact comes first."
    totals = all(row.misplaced >= row.exact for row in rows)
    if totals and len(codes_left(level, [Row(guess, exact, total - exact) for guess, exact, total in rows])):
        return "They fit if every second count includes the exact pegs; misplaced leaves those out."
    return None


def _repairs_of_row(level: Level, number: int, row: Row, suspects: Codes) -> Iterator[tuple[float, Repair]]:
    """Weigh each repair by the codes that it allows, times the chance of the slip that it supposes."""
    exact, misplaced = feedbacks(suspects, row.guess)
    counted_twice = (exact == row.exact) & _counts_twice(suspects, row)
    for counts in sorted({Feedback(*pair) for pair in zip(exact.tolist(), misplaced.tolist(), strict=True)}):
        allowed = (exact == counts.exact) & (misplaced == counts.misplaced)
        codes, doubled = int(allowed.sum()), int(counted_twice[allowed].sum())
        chance, slip = _slip(row.feedback, counts)
        weight = chance * codes + _COUNTED_TWICE * doubled
        if chance <= _OFF_BY_ONE and _COUNTED_TWICE * doubled > chance * codes:
            slip = "a repeated colour was counted twice"
        if counts.exact == level.pegs:
            weight *= _UNNOTICED_WIN
        text = f"Row {number} may be {_words(*counts)}{f' ({slip})' if slip else ''}, leaving {counted(codes, 'code')}."
        yield weight, Repair(number, *counts, codes, text)


def _slip(given: Feedback, true: Feedback) -> tuple[float, str]:
    if given == (true.misplaced, true.exact):
        return _SWAPPED, "the two counts were swapped"
    if given == (true.exact, true.exact + true.misplaced):
        return _TOTAL_GIVEN, "the exact pegs were counted as misplaced too"
    more_exact, more_misplaced = given.exact - true.exact, given.misplaced - true.misplaced
    if abs(more_exact) + abs(more_misplaced) == 1:
        return _OFF_BY_ONE, "one peg too many" if more_exact + more_misplaced > 0 else "one peg was missed"
    if (more_exact, more_misplaced) in ((1, -1), (-1, 1)):
        return _OFF_BY_ONE, "one peg was marked as the other kind"
    return _OTHER, ""


def _counts_twice(codes: Codes, row: Row) -> NDArray[np.bool_]:
    """Where the misplaced count given is what comes of asking of each peg, "is its colour in the other row?"."""
    guess = np.array(row.guess, np.uint8)
    not_exact = codes != guess
    same_colour = (codes[:, :, None] == guess) & (guess != EMPTY)
    by_guess = (same_colour.any(axis=1) & not_exact).sum(axis=1)
    by_secret = (same_colour.any(axis=2) & not_exact).sum(axis=1)
    return np.asarray((by_guess == row.misplaced) | (by_secret == row.misplaced))


def _words(exact: int, misplaced: int) -> str:
    return f"{exact} exact and {misplaced} misplaced"
