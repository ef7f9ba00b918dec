"""The door from Python into the compiled code."""

import numpy as np

from codebreaker.rules.levels import Level
from codebreaker.solver.compiled.packed import Integers
from codebreaker.solver.compiled.search import GROW, NO_CUTOFF, RANK, SEARCH, perform
from codebreaker.solver.compiled.workspace import EVERY, NO_LIMIT, make_room, make_workspace

_NO_NODES = np.empty((0, 4), np.int64)


class Worker:
    """Plays one strategy on positions of one level, in one thread at a time. All codes here are packed."""

    def __init__(self, level: Level, strategy: str, most_codes: int, memo_size: int) -> None:
        self._strategy = strategy
        self._work = make_workspace(level.pegs, level.colours, strategy, most_codes, memo_size)
        self._room = make_room(most_codes, level.colours**level.pegs)

    def start(self, width: int = 1, budget: int | None = None) -> None:
        """Forget all earlier work. Only look-ahead has a `width`. The `budget` is in scores."""
        state = self._work.state
        state["width"] = {"first-consistent": 0, "lookahead": width, "optimal": EVERY}.get(self._strategy, 1)
        state["scores"] = 0
        state["salt"] += 1
        self._work.budget[0] = NO_LIMIT if budget is None else min(budget, NO_LIMIT)

    def stop(self) -> None:
        """From any thread: make the call in progress, and all later ones, return at once."""
        self._work.budget[0] = -1

    @property
    def scores(self) -> int:
        return int(self._work.state["scores"])

    @property
    def out_of_budget(self) -> bool:
        """If so, the last result means nothing."""
        return self.scores > int(self._work.budget[0])

    def floor(self, count: int) -> int:
        return int(self._work.floors[count])

    def shortlist(self, codes: Integers) -> list[int]:
        """The guesses that the strategy would try here, best first."""
        if len(codes) in (1, 2) or self._strategy == "first-consistent":
            return [int(codes[0])]
        listed = self._work.shortlist[: self._perform(RANK, codes)]
        guesses: list[int] = listed["guess"][np.argsort(listed["cost"], kind="stable")].tolist()
        return guesses

    def search(self, codes: Integers, cutoff: int = NO_CUTOFF) -> tuple[int, int]:
        """The position's total and guess. A total of `cutoff` or more is only a floor, and has no guess."""
        total = self._perform(SEARCH, codes, cutoff=cutoff)
        return total, int(self._work.state["guess"])

    def grow(self, codes: Integers) -> Integers:
        """The position's tree: a row for each node, in the columns of `tree.NODE`."""
        # Each node either finds a code or splits its codes, so there are fewer than two nodes for each code.
        nodes = np.empty((2 * len(codes), 4), np.int64)
        return nodes[: self._perform(GROW, codes, nodes)]

    def _perform(self, task: int, codes: Integers, nodes: Integers = _NO_NODES, cutoff: int = NO_CUTOFF) -> int:
        if not 0 < len(codes) <= len(self._work.shrunk):
            raise ValueError(f"this worker takes 1 to {len(self._work.shrunk)} codes, not {len(codes)}")
        return perform(task, self._work, codes, self._room, nodes, cutoff)
