"""Strategies, and the search for them. The names in `__all__` are public; every module here is private.

Importing this never imports Numba: that waits until something has to be searched.
"""

from codebreaker.solver.solving import STRATEGIES, Solution, solve
from codebreaker.solver.totals import Totals
from codebreaker.solver.verifying import verify

__all__ = ["STRATEGIES", "Solution", "Totals", "solve", "verify"]
