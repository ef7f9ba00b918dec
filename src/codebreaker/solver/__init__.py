"""Strategies, and the search for them. The names in `__all__` are public; every module here is private.

Importing this never imports Numba: that waits until something has to be searched.
"""

from codebreaker.solver.solving import STRATEGIES, Solution, solve
from codebreaker.solver.verifying import Verdict, verify

__all__ = ["STRATEGIES", "Solution", "Verdict", "solve", "verify"]
