"""What a step earns, in the text and the array environment alike."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from codebreaker.rules.errors import CodeBreakerError, quoted
from codebreaker.rules.feedback import Row
from codebreaker.rules.levels import Level

Reward = Callable[[Level, Sequence[Row], int], float]
"""From the rows after a step, and how many of them there were before it."""


def get_reward(name: str, level: Level) -> Reward:
    if name == "outcome":
        return outcome
    if name == "information":
        _count_codes_left(level, ())  # A level too large to list is refused now, and not in the middle of a game.
        return information
    raise CodeBreakerError("unknown_reward", f"There is no reward {quoted(name)}; choose outcome or information.")


def outcome(level: Level, rows: Sequence[Row], before: int) -> float:
    return 1.0 if rows and rows[-1].exact == level.pegs else 0.0


def information(level: Level, rows: Sequence[Row], before: int) -> float:
    """Bits gained. Over a won game they add up to log2 of the number of secrets."""
    return math.log2(_count_codes_left(level, tuple(rows[:before])) / _count_codes_left(level, tuple(rows)))


@lru_cache(maxsize=256)
def _count_codes_left(level: Level, rows: tuple[Row, ...]) -> int:
    from codebreaker.solver.codes import codes_left  # NumPy is loaded only for those who ask for this reward.

    return len(codes_left(level, rows))
