"""Deduction problems for language models: puzzles with a prompt, in splits that share none."""

import hashlib
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from codebreaker.agents.problem_files import FORMAT
from codebreaker.agents.worked_replies import worked_solution
from codebreaker.puzzles import Puzzle
from codebreaker.puzzles.forms import canonical_form
from codebreaker.puzzles.making import MOST_TRIES, each_puzzle, too_few
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level
from codebreaker.rules.notation import write_digits, write_feedback
from codebreaker.rules.view import heading, row_label, row_text

Split = Literal["train", "validation", "test"]

_HELD_OUT: dict[int, Split] = {0: "test", 1: "validation"}
"""A tenth of all puzzles each."""


def problems(
    levels: Sequence[Level], split: Split, count: int, grades: Sequence[int | None], seed: str
) -> Iterator[dict[str, Any]]:
    """The lines of a data set, in which every level and grade take turns. A longer one begins with the shorter one."""
    seen: set[tuple[Row, ...]] = set()
    kinds = [_unlike_puzzles(level, grade, split, seed, seen) for level, grade in _in_turn(levels, grades)]
    for puzzle in map(next, itertools.islice(itertools.cycle(kinds), count)):
        fields, completion = puzzle.as_json(), worked_solution(puzzle.level, puzzle.rows, puzzle.secret)
        answer = fields.pop("secret")
        yield {"format": FORMAT, "prompt": _prompt(puzzle), "completion": completion, "answer": answer, **fields}


def _in_turn(levels: Sequence[Level], grades: Sequence[int | None]) -> Iterator[tuple[Level, int | None]]:
    """Every pair, in an order that keeps both levels and grades even wherever it is cut off."""
    round_length = math.lcm(len(levels), len(grades))
    for place in range(len(levels) * len(grades)):
        yield levels[place % len(levels)], grades[(place + place // round_length) % len(grades)]


def _unlike_puzzles(
    level: Level, grade: int | None, split: Split, seed: str, seen: set[tuple[Row, ...]]
) -> Iterator[Puzzle]:
    """Puzzles whose forms are not among those `seen`, and then a refusal."""
    made = misses = 0
    for puzzle in each_puzzle(level, grade=grade, seed=seed):
        form = canonical_form(puzzle.rows)
        if form not in seen and _split_of(form) == split:
            seen.add(form)
            made, misses = made + 1, 0
            yield puzzle
        elif (misses := misses + 1) == MOST_TRIES:
            break
    advice = "ask for fewer, or choose" if made else "choose another grade or"
    raise too_few(made, grade, f"in the {split} split of {level.id}; {advice} a larger level")


def _split_of(form: tuple[Row, ...]) -> Split:
    """It depends on nothing but the rows' canonical form, and is frozen, so that no seed or release mixes splits."""
    text = " ".join(f"{write_digits(row.guess)}:{write_feedback(row.feedback)}" for row in form)
    return _HELD_OUT.get(int(hashlib.sha256(text.encode()).hexdigest(), 16) % 10, "train")


def _prompt(puzzle: Puzzle) -> str:
    # There is no example answer, because small models copy it.
    level = puzzle.level
    rows = (row_label(number) + row_text(level, row) for number, row in enumerate(puzzle.rows, 1))
    request = (
        f"Each {level.words.peg.one} counts once at most. Exactly one code fits all of these rows. "
        "Work it out, and end your reply with that code between <answer> and </answer>."
    )
    # The line ends, because a trainer may join the completion straight on.
    return "\n".join([heading(level), *rows, "", request, ""])
