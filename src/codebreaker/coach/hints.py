"""Hints in steps: how many codes are left, what can be deduced, and a best guess."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from codebreaker.coach.deductions import deductions
from codebreaker.coach.drafts import check_draft
from codebreaker.coach.limits import check_limits
from codebreaker.coach.positions import Position, position_after
from codebreaker.coach.repairs import clashes, describe_clashes, habit, repairs
from codebreaker.coach.values import plan
from codebreaker.rules.english import counted
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_code
from codebreaker.solver.codes import as_code

Step = Literal["count", "deductions", "best"]
STEPS: tuple[Step, ...] = ("count", "deductions", "best")

_MOST_CODES_SHOWN = 20


def hint(
    level: Level, rows: Sequence[Row], steps: Collection[Step] = STEPS, draft: Code | None = None
) -> dict[str, Any]:
    """The steps that were asked for, as JSON. When no code fits, what is wrong with the rows takes their place."""
    check_limits(level, rows)
    position = position_after(level, rows)
    count = len(position.codes)
    answer: dict[str, Any] = {"level": level.id, "codes_left": count}
    if not count:
        return answer | {"codes": [], "best": None} | _what_is_wrong(level, rows)
    answer["message"] = f"{counted(count, 'code is', 'codes are')} {'left' if rows else 'possible'}."
    if "deductions" in steps:
        answer["deductions"] = [deduction._asdict() for deduction in deductions(level, rows, position.codes)]
    if "best" in steps:
        answer |= _advice(position, len(rows))
        if count <= _MOST_CODES_SHOWN:
            answer["codes"] = [write_code(level, code) for code in position.codes.tolist()]
    if draft is not None:
        answer["draft"] = check_draft(level, rows, draft)._asdict()
    return answer


def best_guess(level: Level, rows: Sequence[Row]) -> Code:
    return guess_for(sound_position(level, rows), len(rows))


def guess_for(position: Position, rows_played: int) -> Code:
    """The plan's guess, unless this is the final row and that guess could not win."""
    guess = plan(position).guess
    if rows_played + 1 == position.level.max_rows and not position.holds(guess):
        return as_code(position.codes[0])
    return guess


def sound_position(level: Level, rows: Sequence[Row]) -> Position:
    """The position after these rows, which are refused if no code fits them."""
    check_limits(level, rows)
    position = position_after(level, rows)
    if not len(position.codes):
        problem = describe_clashes(level, rows, clashes(level, rows)).removesuffix(".")
        raise CodeBreakerError("no_code_fits", f"{problem}; a hint on these rows lists the ways to mend them.")
    return position


def _advice(position: Position, rows_played: int) -> dict[str, Any]:
    guess, count = guess_for(position, rows_played), len(position.codes)
    worst = max(map(len, position.parts(guess).values()), default=0)
    remain = f"at worst {counted(worst, 'code remains', 'codes remain')}"
    if count == 1:
        why = "It is the only code that fits."
    elif rows_played + 1 == position.level.max_rows:
        why = f"This is the final row, so play a code that could be the secret: the chance is 1 in {count:,}."
    elif position.holds(guess):
        why = f"It could be the secret, and {remain}."
    else:
        why = f"It cannot be the secret, but it divides the codes well: {remain}."
    return {"best": write_code(position.level, guess), "why": why, "worst_case": worst}


def _what_is_wrong(level: Level, rows: Sequence[Row]) -> dict[str, Any]:
    found, mends = clashes(level, rows), repairs(level, rows)
    sentences = [
        describe_clashes(level, rows, found),
        None if mends else "No change to one row mends this, so two or more rows are wrong.",
        habit(level, rows) if len(rows) > 1 else None,
    ]
    return {
        "message": " ".join(sentence for sentence in sentences if sentence),
        "clashes": found,
        "repairs": [repair._asdict() for repair in mends],
    }
