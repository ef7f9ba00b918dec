"""V, the guesses still needed on average, and what a guess loses against the best one.

V comes from the book on its path, from an exact search where that is quick, and otherwise from an estimate. Effort is
counted in scores (one guess against one code), never in seconds, so every machine gives the same answer.
"""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from codebreaker.coach.mirrors import plainest_opening
from codebreaker.coach.positions import Position, position_after
from codebreaker.rules.feedback import Code
from codebreaker.rules.levels import LEVELS, Level
from codebreaker.solver import advice
from codebreaker.solver.codes import Codes, as_code

_EFFORT_FOR_A_POSITION = 100_000_000
_EFFORT_FOR_A_GUESS = 300_000_000
_EFFORT_FOR_ONE_STEP = 300_000_000
_WIDTH = 3


class Plan(NamedTuple):
    guess: Code
    value: float
    estimated: bool


class Loss(NamedTuple):
    guesses: float
    estimated: bool


def warm_up() -> None:
    """Load the books, and load or compile the solver, ahead of the first question."""
    for level in LEVELS.values():
        plan(position_after(level, ()))
    advice.warm_up()


@lru_cache(maxsize=256)
def plan(position: Position) -> Plan:
    """The best guess that the coach can find, and V."""
    level, codes = position.level, position.codes
    if position.book:
        return Plan(position.book.guess, position.book.total / len(codes), False)
    if len(codes) <= 2:
        return Plan(as_code(codes[0]), 2 - 1 / len(codes), False)
    for width in (None, _WIDTH):
        if _likely_effort(level, [codes], width) <= _EFFORT_FOR_A_POSITION and (
            found := advice.search(level, codes, width, _EFFORT_FOR_A_POSITION)
        ):
            return Plan(found.guess, found.total / len(codes), estimated=width is not None)
    guess = _one_step(position)
    return Plan(guess, 1 + _rough_total(level, position.parts(guess).values()) / len(codes), True)


def loss(position: Position, guess: Code) -> Loss:
    """How many more guesses are needed, on average, for playing this one in place of the best."""
    best = plan(position)
    if not position.rows:
        guess, best = plainest_opening(guess), best._replace(guess=plainest_opening(best.guess))
    return Loss(0.0, best.estimated) if guess == best.guess else _loss(position, guess, best)


@lru_cache(maxsize=256)
def _loss(position: Position, guess: Code, best: Plan) -> Loss:
    level, count = position.level, len(position.codes)
    parts = position.parts(guess)
    if [len(part) for part in parts.values()] == [count]:
        return Loss(1.0, False)
    if position.book_mirror(guess):
        return Loss(0.0, False)
    if not best.estimated and (total := _searched_total(level, parts.values(), None)) is not None:
        return Loss(max(0, count + total - round(best.value * count)) / count, False)

    # An estimate is compared only with an estimate of the same kind, so that the method's bias is not blamed on the
    # player. A mirror image of the best guess divides the codes just as that does, and loses nothing.
    best_parts = position.parts(best.guess)
    if sorted(map(len, parts.values())) == sorted(map(len, best_parts.values())):
        return Loss(0.0, True)
    totals = _comparable_totals(level, parts.values(), best_parts.values())
    return Loss(max(0.0, totals[0] - totals[1]) / count, True)


def _comparable_totals(level: Level, one: Collection[Codes], other: Collection[Codes]) -> tuple[float, float]:
    first = _searched_total(level, one, _WIDTH)
    second = None if first is None else _searched_total(level, other, _WIDTH)
    if first is None or second is None:
        return _rough_total(level, one), _rough_total(level, other)
    return first, second


def _searched_total(level: Level, parts: Collection[Codes], width: int | None) -> int | None:
    """The guesses needed for all the codes of all the parts, or None if that is not quick to find."""
    effort = _EFFORT_FOR_A_GUESS
    if _likely_effort(level, parts, width) > effort:
        return None
    total = 0
    for part in parts:
        if len(part) <= 2:
            total += 2 * len(part) - 1
        elif found := advice.search(level, part, width, effort):
            total, effort = total + found.total, effort - found.scores
        else:
            return None
    return total


def _likely_effort(level: Level, parts: Collection[Codes], width: int | None) -> float:
    """A low guess at a search's cost, which spares starting one that cannot finish."""
    return float(level.colours**level.pegs * sum(len(part) for part in parts if len(part) > 2))


def _one_step(position: Position) -> Code:
    """The most telling guess. Past the opening, where symmetry makes it cheap, many codes are judged by a sample."""
    level, codes = position.level, position.codes
    affordable = _EFFORT_FOR_ONE_STEP // level.colours**level.pegs
    if position.rows and len(codes) > affordable:
        # Steps of the golden ratio spread evenly, without falling in with the period of palette order.
        spread = np.arange(affordable) * (math.sqrt(5) - 1) / 2 % 1
        codes = codes[np.unique((spread * len(codes)).astype(np.intp))]
    return advice.best_guess(level, codes, "lookahead")


def _rough_total(level: Level, parts: Collection[Codes]) -> float:
    """V grows with the logarithm of the codes left, because each guess divides them by about the same number."""
    slope = _slope(level)
    return sum(len(part) * max(2 - 1 / len(part), 1 + slope * math.log(len(part))) for part in parts)


@lru_cache(maxsize=16)
def _slope(level: Level) -> float:
    """Guesses for each unit of that logarithm: from the book's par, or else from what the best opening tells."""
    start = position_after(level, ())
    count = len(start.codes)
    if start.book:
        return (start.book.total / count - 1) / math.log(count)
    shares = [len(part) / count for part in start.parts(_one_step(start)).values()]
    return -1 / sum(share * math.log(share) for share in shares)
