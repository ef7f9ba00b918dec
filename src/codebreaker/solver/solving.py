"""`solve`: play a strategy out over every secret."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from codebreaker.rules.english import listed
from codebreaker.rules.errors import CodeBreakerError, IllegalMoveError, UnreadableError, quoted
from codebreaker.rules.feedback import EMPTY, Code
from codebreaker.rules.legality import check_guess
from codebreaker.rules.levels import Level, get_level
from codebreaker.rules.notation import as_colours
from codebreaker.solver.books import book_after, has_book
from codebreaker.solver.codes import check_size, codes_left
from codebreaker.solver.positions import RowLike, read_position
from codebreaker.solver.strategy_file import to_json, write_file
from codebreaker.solver.totals import Totals
from codebreaker.solver.tree import Tree

STRATEGIES = ("first-consistent", "minimax", "most-parts", "expected-size", "entropy", "lookahead", "optimal", "book")
DEFAULT_WIDTH = 5
WIDEST = 10_000


@dataclass(frozen=True)
class Solution(Totals):
    """A strategy's tree, and its totals."""

    _tree: Tree = field(repr=False, compare=False)

    @property
    def opening(self) -> Code:
        return self._tree.guess

    def to_json(self) -> dict[str, Any]:
        """The content of the strategy file."""
        return to_json(self.level, self.rows, self._tree)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.to_json())


def solve(
    level: str | Level = "classic",
    strategy: str = "entropy",
    *,
    rows: Iterable[RowLike] = (),
    opening: str | Iterable[int] | None = None,
    width: int | None = None,
    threads: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> Solution:
    """Play a strategy against every secret that fits `rows`.

    `opening` forces the first guess. `width` is for `lookahead`, and for `book` off the book's path. `threads` is one
    for each processor unless given. `progress` is called on this thread with the share done, from 0 to 1.
    """
    level = get_level(level)
    check_size(level)
    strategy = _read_strategy(level, strategy, width)
    position = read_position(level, rows)
    first = None if opening is None else _read_opening(level, opening)
    for name, number in (("width", width), ("number of threads", threads)):
        if number is not None and not (isinstance(number, int) and 1 <= number <= WIDEST):
            raise CodeBreakerError("out_of_range", f"The {name} must be a whole number from 1 to {WIDEST:,}.")

    report = progress or (lambda _: None)
    tree = book_after(level, position) if strategy == "book" else None
    if tree is None or first not in (None, tree.guess):
        codes = codes_left(level, position)
        if not len(codes):
            raise CodeBreakerError("no_code_fits", "No secret fits these rows; `codebreaker hint` can find the slip.")
        from codebreaker.solver.team import grow_tree

        strategy = "lookahead" if strategy == "book" else strategy
        tree = grow_tree(level, codes, strategy, width or DEFAULT_WIDTH, first, threads or _processors(), report)
    report(1.0)
    return Solution(level, position, tree.histogram(), tree)


def _read_strategy(level: Level, text: str, width: int | None) -> str:
    strategy = str(text).strip().lower().replace("_", "-")
    if strategy not in STRATEGIES:
        raise UnreadableError(
            "unknown_strategy", f"There is no strategy {quoted(text)}; choose {listed(STRATEGIES, 'or')}."
        )
    if width is not None and strategy not in ("lookahead", "book"):
        raise CodeBreakerError("width_not_used", f"The {strategy} strategy has no width; lookahead does.")
    if strategy == "book" and not has_book(level):
        raise CodeBreakerError("no_book", f"There is no book for level {level.id}; lookahead comes closest.")
    return strategy


def _read_opening(level: Level, opening: str | Iterable[int]) -> Code:
    guess = as_colours(level, opening)
    check_guess(level, guess)
    if EMPTY in guess:
        raise IllegalMoveError("empty_slot", f"Fill all {level.pegs} slots of the opening; strategies play full rows.")
    return guess


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
