"""The strategies as definitions, in plain Python. They are slow, and the compiled path is tested equal to them.

A guess *partitions* the codes that are left by the feedback that each would give. A *metric* rates the sizes of the
parts, and lower is better. A *strategy* is a function from the codes left to a guess, and played out it is a *tree*.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from math import log2
from typing import NamedTuple

from codebreaker.rules.feedback import Code, Feedback, feedback
from codebreaker.rules.levels import Level

CodeSet = tuple[Code, ...]
Strategy = Callable[[CodeSet], Code]

BIT = 1 << 18
"""Logarithms are rounded to whole numbers of this fraction of a bit, so that ties fall alike on every machine."""
WIN_BONUS = 2 * BIT
"""To look-ahead, the chance to win at once is worth as much as splitting a pair: each saves one guess."""


class Node(NamedTuple):
    guess: Code
    next: dict[Feedback, "Node"]


def partition(codes: CodeSet, guess: Code) -> dict[Feedback, CodeSet]:
    parts: dict[Feedback, list[Code]] = {}
    for code in codes:
        parts.setdefault(feedback(code, guess), []).append(code)
    return {reply: tuple(part) for reply, part in parts.items()}


def unsolved(codes: CodeSet, guess: Code) -> dict[Feedback, CodeSet]:
    """The parts in which the game goes on."""
    return {reply: part for reply, part in partition(codes, guess).items() if part != (guess,)}


def tree(strategy: Strategy, codes: CodeSet) -> Node:
    guess = strategy(codes)
    return Node(guess, {reply: tree(strategy, part) for reply, part in unsolved(codes, guess).items()})


def bits_left(sizes: Sequence[int]) -> int:
    """What is still to be learnt, over all the codes. The less there is, the greater the entropy of the feedback."""
    return sum(size * round(BIT * log2(size)) for size in sizes)


METRICS: dict[str, Callable[[Sequence[int]], int]] = {
    "minimax": max,
    "most-parts": lambda sizes: -len(sizes),
    "expected-size": lambda sizes: sum(size * size for size in sizes),
    "entropy": bits_left,
}


def ranked(level: Level, codes: CodeSet, cost: Callable[[list[int], bool], int]) -> list[Code]:
    """The guesses that achieve something: cheapest first, then those that could win, then in palette order."""
    ratings = []
    for guess in product(range(1, level.colours + 1), repeat=level.pegs):
        sizes = [len(part) for part in partition(codes, guess).values()]
        could_win = guess in codes
        if could_win or len(sizes) > 1:
            ratings.append((cost(sizes, could_win), not could_win, guess))
    return [guess for *_, guess in sorted(ratings)]


def first_consistent(codes: CodeSet) -> Code:
    return codes[0]


def one_step(level: Level, metric: str) -> Strategy:
    return lambda codes: ranked(level, codes, lambda sizes, _: METRICS[metric](sizes))[0]


def lookahead(level: Level, width: int) -> Strategy:
    """Try the most promising guesses, passing over any whose parts have the same sizes as an earlier one's."""

    def shortlist(codes: CodeSet) -> list[Code]:
        distinct: dict[frozenset[tuple[Feedback, int]], Code] = {}
        for guess in ranked(level, codes, lambda sizes, could_win: bits_left(sizes) - WIN_BONUS * could_win):
            distinct.setdefault(frozenset((reply, len(part)) for reply, part in partition(codes, guess).items()), guess)
            if len(distinct) == width:
                break
        return list(distinct.values())

    return best_of(level, shortlist)


def optimal(level: Level) -> Strategy:
    """Try every guess. Their order only settles ties."""

    def floor_of_guess(sizes: list[int], could_win: bool) -> int:
        return sum(floor(level, size) for size in sizes) - could_win

    return best_of(level, lambda codes: ranked(level, codes, floor_of_guess))


def best_of(level: Level, shortlist: Callable[[CodeSet], list[Code]]) -> Strategy:
    """Play the first guess on the shortlist that leads to the least total."""

    @cache
    def best(codes: CodeSet) -> tuple[int, Code]:
        totals: dict[Code, int] = {}
        for guess in shortlist(codes):
            parts = unsolved(codes, guess).values()
            if not totals or len(codes) + sum(floor(level, len(part)) for part in parts) < min(totals.values()):
                totals[guess] = len(codes) + sum(best(part)[0] for part in parts)
        guess = min(totals, key=totals.__getitem__)
        return totals[guess], guess

    return lambda codes: best(codes)[1]


def floor(level: Level, count: int) -> int:
    """No strategy has a lower total for this many codes.

    One code can fall to the first guess. If B feedbacks let a game go on, B can fall to the second, B² to the third.
    """
    branches = level.pegs * (level.pegs + 3) // 2 - 1
    total, can_fall = 0, 1
    while count > 0:
        total += count
        count -= can_fall
        can_fall *= branches
    return total
