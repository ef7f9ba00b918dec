"""Quick answers about one position, on the caller's thread. Memory is set aside once for each level and reused.

A position is the codes that are left, in palette order, as `codes.codes_left` gives them. There must be at least one.
"""

import threading
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from codebreaker.rules.feedback import Code
from codebreaker.rules.levels import LEVELS, Level
from codebreaker.solver.codes import Codes, all_secrets, check_size, pack, unpack

if TYPE_CHECKING:
    from codebreaker.solver.compiled.worker import Worker

_MEMO_SIZE = 1 << 16

_one_at_a_time = threading.Lock()


class Found(NamedTuple):
    total: int
    """The guesses still needed, summed over the codes."""
    guess: Code
    scores: int
    """The work that it took."""


def best_guess(level: Level, codes: Codes, strategy: str = "entropy") -> Code:
    """A one-step strategy's guess. For `lookahead`, it is the guess that a search would try first."""
    with _one_at_a_time:
        worker = _worker(level, strategy)
        worker.start()
        return unpack(worker.shortlist(pack(codes))[0])


def search(level: Level, codes: Codes, width: int | None = None, budget: int | None = None) -> Found | None:
    """Look ahead with this width, or with no width search exactly. None if that takes more than `budget` scores.

    The same question always takes the same number of scores, on any machine and whatever was asked before.
    """
    with _one_at_a_time:
        worker = _worker(level, "optimal" if width is None else "lookahead")
        worker.start(width or 1, budget)
        total, guess = worker.search(pack(codes))
        return None if worker.out_of_budget else Found(total, unpack(guess), worker.scores)


def warm_up() -> None:
    """Load the compiled code, or compile it. One compilation serves every level and strategy."""
    level = LEVELS["ladder-easy"]
    best_guess(level, all_secrets(level))


@lru_cache(maxsize=32)
def _worker(level: Level, strategy: str) -> "Worker":
    check_size(level)
    from codebreaker.solver.compiled.worker import Worker

    return Worker(level, strategy, level.secret_count, _MEMO_SIZE)
