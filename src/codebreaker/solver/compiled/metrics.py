"""What a partition costs.

Every metric has one form, in whole numbers so that ties fall alike on every machine: each part costs
`costs[its size]`, these are summed (for minimax, the greatest is taken), and a guess that cannot be the secret pays a
`penalty`. Costs are even and penalties odd, so among equals a candidate wins. A part of one code costs nothing.

Looking costs up is scalar work, so a *screen* first drops the lanes that cannot be cheap enough. Costs grow ever
faster with size, so each is a weighted sum of *hinges*, `max(size - k, 0)`, and a hinge is one vector instruction.
Merging neighbouring hinges at their centre of weight leaves a handful, whose sum is just under the true cost.
"""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from codebreaker.solver.compiled.jit import Record, inlined
from codebreaker.solver.compiled.kernel import BATCH, count_repeats
from codebreaker.solver.compiled.lanes import (
    add,
    each_byte,
    each_word,
    equal,
    excess,
    load,
    mask_below,
    maximum,
    multiply,
    widen,
)
from codebreaker.solver.compiled.packed import Integers
from codebreaker.solver.reference import BIT, WIN_BONUS

_HINGE_GROUPS = (1, 2, 3, 6, 12, 24, 48, BATCH)

METRIC = np.dtype(
    [
        ("worst_case", np.int64),
        ("penalty", np.int64),
        ("hinges", np.int64),
        ("hinge_at", np.int64, len(_HINGE_GROUPS)),
        ("hinge_weight", np.int64, len(_HINGE_GROUPS)),
    ]
)


@lru_cache(maxsize=32)
def make_metric(strategy: str, parts: int, most_codes: int) -> tuple[Record, Integers]:
    """A strategy's metric and its `costs`. They order guesses as the functions of `solver.reference` do."""
    sizes = np.arange(max(most_codes, BATCH) + 1, dtype=np.int64)
    bonus = 0
    if strategy in ("entropy", "lookahead"):
        costs = sizes * np.rint(BIT * np.log2(np.maximum(sizes, 1))).astype(np.int64)
        bonus = WIN_BONUS if strategy == "lookahead" else 0
    elif strategy == "expected-size":
        costs = sizes * (sizes - 1)
    elif strategy == "optimal":
        costs, bonus = make_floors(parts, len(sizes) - 1) - sizes, 1
    else:
        costs = np.maximum(sizes - 1, 0)
    costs = 2 * costs

    metric = np.zeros(1, METRIC)[0]
    metric["worst_case"], metric["penalty"] = strategy == "minimax", 2 * bonus + 1
    weights = np.diff(costs[: BATCH + 1], 2)
    for start, stop in pairwise(_HINGE_GROUPS):
        group = weights[start - 1 : stop - 1]
        if weight := group.sum():
            metric["hinge_at"][metric["hinges"]] = -(-(group @ np.arange(start, stop)) // weight)
            metric["hinge_weight"][metric["hinges"]] = weight
            metric["hinges"] += 1
    return metric, costs


@lru_cache(maxsize=16)
def make_floors(parts: int, most_codes: int) -> Integers:
    """For each number of codes, `reference.floor`: the least total that any strategy could have."""
    sizes = np.arange(most_codes + 1, dtype=np.int64)
    floors = sizes.copy()
    found = 1
    while found < most_codes:
        floors[found:] += sizes[found:] - found
        found = 1 + found * (parts - 1)
    return floors


@inlined
def cost_of_lane(shape: Record, metric: Record, costs: Integers, counts: Record, lane: int) -> int:
    total = greatest = 0
    for part in range(shape.parts):
        cost = costs[counts.sizes[part, lane]]
        total += cost
        greatest = max(greatest, cost)
    penalty: int = 0 if counts.sizes[shape.parts - 1, lane] else metric.penalty
    return (greatest if metric.worst_case else total) + penalty


@inlined
def screen_tally(shape: Record, metric: Record, counts: Record, lanes: int, limit: int) -> int:
    """Those of the lanes that might cost less than `limit`, when one batch holds all the candidates."""
    ceiling = each_word(min(limit, 0xFFFFFFFF))
    cannot_win = equal(load(counts.tally, shape.parts - 1), each_byte(0))
    least = multiply(widen(cannot_win), each_word(metric.penalty))
    for hinge in range(metric.hinges):
        at = each_byte(metric.hinge_at[hinge])
        over = each_byte(0)
        if metric.worst_case:
            for part in range(shape.parts):
                over = maximum(over, excess(load(counts.tally, part), at))
        else:
            for part in range(shape.parts):
                over = add(over, excess(load(counts.tally, part), at))
        least = add(least, multiply(widen(over), each_word(metric.hinge_weight[hinge])))
        lanes &= mask_below(least, ceiling)
        if not lanes:
            break
    return lanes


@inlined
def screen_repeats(metric: Record, counts: Record, count: int, limit: int) -> int:
    """The lanes that might cost less than `limit`, by the first hinge alone. This needs no tally."""
    if metric.worst_case:
        return -1
    too_many = (limit - 1) // metric.hinge_weight[0] + 1
    if too_many >= count:
        return -1
    lanes: int = mask_below(count_repeats(count, counts), each_byte(too_many))
    return lanes
