"""Trees that between them reach every corner of the compiled code. Run as a module, it prints them as JSON."""

import json

import numpy as np

from codebreaker import get_level
from codebreaker.solver import STRATEGIES, advice, solve
from codebreaker.solver.codes import all_secrets
from codebreaker.solver.compiled.search import GROW, perform
from codebreaker.solver.compiled.workspace import make_room, make_workspace
from tests.solver.positions import EXTREMES, rows_for

POSITIONS = [
    *[(level, []) for level in ("2x2", "2x9", "2x10", "3x5-max1", "4x5", "7x2", "8x2-max4")],
    ("ladder-hard", rows_for("ladder-hard", "71225", "11_34", "2_566", "_7712")),
    *EXTREMES.items(),
]


def trees():
    searched = [strategy for strategy in STRATEGIES if strategy != "book"]
    found = [solve(level, strategy, rows=rows).to_json() for level, rows in POSITIONS for strategy in searched]
    found += [solve(level, "entropy").to_json() for level in ("3x10", "4x10-max1", "5x6", "8x3")]
    return [*found, repr(advice.search(get_level("5x8"), all_secrets(get_level("5x8")), budget=10**8))]


def notices_overrun(array):
    """Whether the compiled code notices that one of its arrays is shorter than it was told."""
    work = make_workspace(2, 2, "entropy", 4, 1)
    work.state["width"] = 1
    work = work._replace(**{array: getattr(work, array)[:1]})
    try:
        perform(GROW, work, np.array([0x11, 0x12, 0x21, 0x22]), make_room(4, 4), np.empty((8, 4), np.int64), 0)
    except IndexError:
        return True
    return False


if __name__ == "__main__":
    print(
        json.dumps({"trees": trees(), "overruns_noticed": [notices_overrun("costs"), notices_overrun("spare_block")]})
    )
