"""Making puzzles: add rows until one code is left, drop the spare ones, and keep the result if it has the grade."""

import random
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from codebreaker.coach.evidence import as_bits
from codebreaker.coach.limits import check_limits
from codebreaker.coach.reasoning import step_json, steps
from codebreaker.coach.worded_steps import Step, worded_steps
from codebreaker.coach.wording import fact, say
from codebreaker.english import counted
from codebreaker.markup import element
from codebreaker.puzzles import GRADES
from codebreaker.puzzles.grading import grade_of
from codebreaker.rules.drawing import board, card, rows_text
from codebreaker.rules.errors import CodeBreakerError
from codebreaker.rules.feedback import Code, Feedback, Row
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.notation import row_json, write_code
from codebreaker.solver.codes import all_secrets, fits, shape_of

MOST_PUZZLES = 10_000
MOST_TRIES = 2_000
"""For each puzzle."""


@dataclass(frozen=True)
class Puzzle:
    level: Level
    grade: int
    secret: Code
    rows: tuple[Row, ...]

    @property
    def steps(self) -> tuple[Step, ...]:
        """Worked out each time, so that a long list of puzzles stays small."""
        return worded_steps(self.level, self.rows)

    def as_json(self) -> dict[str, Any]:
        return {
            "level": self.level.id,
            "grade": self.grade,
            "secret": write_code(self.level, self.secret),
            "rows": [row_json(self.level, row) for row in self.rows],
            "steps": [step_json(self.level, step) for step in steps(self.level, self.rows)],
        }

    def __str__(self) -> str:
        return "\n".join([self._title, secret_rule(self.level), *rows_text(self.level, self.rows)])

    def _repr_html_(self) -> str:
        return card(self._title, element("p", secret_rule(self.level)), board(self.level, self.rows))

    @property
    def _title(self) -> str:
        return f"{self.level.title}, grade {self.grade}"


def secret_rule(level: Level) -> str:
    repeats = {level.pegs: "may_repeat", 1: "never_repeats"}.get(level.max_copies, "repeats_up_to")
    return say(level, fact("puzzle_rule", pegs=level.pegs, repeats=fact(repeats, n=level.max_copies)))


def make_puzzles(
    level: str | Level, count: int = 1, *, grade: int | None = None, seed: str | int | None = None
) -> list[Puzzle]:
    """So many puzzles, no two with the same rows. With a seed, a longer list begins with the shorter one."""
    level = get_level(level)
    if count not in range(1, MOST_PUZZLES + 1):
        raise CodeBreakerError("bad_count", f"Ask for 1 to {MOST_PUZZLES:,} puzzles, not {count!r}.")
    made = list(islice(each_puzzle(level, grade=grade, seed=seed), int(count)))
    if len(made) < count:
        advice = "ask for fewer" if made else "choose another grade"
        raise too_few(len(made), grade, f"on {level.id} in {MOST_TRIES:,} tries; {advice}, or another level")
    return made


def too_few(made: int, grade: int | None, where_and_advice: str) -> CodeBreakerError:
    found = f"Only {counted(made, 'different puzzle')}" if made else "No puzzle"
    kind = f" of grade {grade}" if grade else ""
    return CodeBreakerError("no_puzzle", f"{found}{kind} turned up {where_and_advice}.")


def each_puzzle(level: Level, *, grade: int | None = None, seed: str | int | None = None) -> Iterator[Puzzle]:
    """Different puzzles, until the tries for one run out."""
    check_limits(level)
    if grade is not None and grade not in GRADES:
        raise CodeBreakerError("bad_grade", f"A puzzle's grade is {GRADES[0]} to {GRADES[-1]}, not {grade!r}.")
    text = unicodedata.normalize("NFC", f"{level.id}:{grade}:{seed}")
    chance = random.Random(None if seed is None else text.encode(errors="backslashreplace"))
    seen: set[frozenset[Row]] = set()
    tries = 0
    while (tries := tries + 1) <= MOST_TRIES:
        secret, rows = _draw(shape_of(level), grade, chance)
        if frozenset(rows) not in seen and (found := grade_of(level, rows, secret, grade)):
            seen.add(frozenset(rows))
            tries = 0
            yield Puzzle(level, found, secret, rows)


def _draw(shape: Level, grade: int | None, chance: random.Random) -> tuple[Code, tuple[Row, ...]]:
    """A secret and rows that leave only it."""
    secrets = all_secrets(shape)

    def any_code() -> Code:
        # Of Python's generator, only `random()` is promised to give the same numbers in every version.
        return tuple(secrets[int(chance.random() * len(secrets))].tolist())

    secret, everything = any_code(), (1 << len(secrets)) - 1
    left, fitting = everything, {}
    while left & (left - 1):
        guess = any_code()
        counts = shape.feedback(secret, guess)
        if guess == secret or chance.random() > _welcome(grade, shape.pegs, counts):
            continue
        row = Row(guess, *counts)
        fit = as_bits(fits(secrets, row))
        if left & fit != left:
            left, fitting[row] = left & fit, fit
    for row in list(fitting):
        without = everything
        for other, fit in fitting.items():
            if other != row:
                without &= fit
        if without == left:
            del fitting[row]
    return secret, tuple(fitting)


def _welcome(grade: int | None, pegs: int, counts: Feedback) -> float:
    """The chance of taking a row. A count of 0 says much alone, and a row that is half right says least."""
    if grade == 1 and pegs > 4:
        return 0.1 if counts.exact else 1
    if grade in (1, 2):
        return 1 if 0 in counts else 0.2
    if grade == 4 and pegs <= 4 and counts.misplaced is not None:
        beyond_half = sum(counts.given) - pegs // 2
        return 0.02 if not counts.misplaced or counts.exact > 1 else {0: 1, 1: 0.3}.get(beyond_half, 0.02)
    return 1
