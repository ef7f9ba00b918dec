"""The memory of one thread. It is all set aside beforehand, and a search never asks for more."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from codebreaker.solver.compiled.blocks import Planes, Words, aligned_zeros, make_blocks
from codebreaker.solver.compiled.jit import Record, inlined
from codebreaker.solver.compiled.kernel import COUNTS, Answers
from codebreaker.solver.compiled.lanes import MASKS, PLANE, read_shared
from codebreaker.solver.compiled.metrics import make_floors, make_metric
from codebreaker.solver.compiled.packed import MOST_PARTS, MOST_PEGS, Integers, make_shape
from codebreaker.solver.compiled.symmetry import SYMMETRY

EVERY = 1 << 30
"""The width of an exact search."""
NO_LIMIT = 1 << 60

STATE = np.dtype(
    [
        ("width", np.int64),  # the guesses that a search tries at each position
        ("scores", np.int64),  # the work done so far
        ("salt", np.int64),  # changing it empties the memo, at no cost
        ("guess", np.int64),  # the second result of a search
        ("wanted", np.int64),  # the length that the shortlist may reach,
        ("listed", np.int64),  # the length that it has,
        ("limit", np.int64),  # and the cost that a guess must be under to join it
        ("parts_to_win", np.int64),  # the parts that the limit demands of a guess that could win,
        ("parts_otherwise", np.int64),  # and of any other
    ]
)
LISTING = np.dtype([("cost", np.int64), ("guess", np.int64), ("sizes", np.int64)])
MEMO = np.dtype([("key", np.int64), ("total", np.uint32), ("guess", np.uint32)])

_DEEPEST = 32


class Workspace(NamedTuple):
    # Shared between threads:
    shape: Record
    metric: Record
    costs: Integers
    floors: Integers
    blocks: Planes
    guesses: Words
    block_edges: Integers
    # This thread's own:
    state: Record
    counts: Record
    symmetry: Record
    budget: Integers
    shrunk: Integers
    answers: Answers
    spare_block: Planes
    spare_guesses: Words
    shortlist: NDArray[Any]
    memo: NDArray[Any]


def make_workspace(pegs: int, colours: int, strategy: str, most_codes: int, memo_size: int) -> Workspace:
    """`memo_size` is a power of two. The system backs large arrays with memory only as far as they come to be used."""
    shape = make_shape(pegs, colours)
    parts = int(shape["parts"])
    metric, costs = make_metric(strategy, parts, most_codes)
    blocks, guesses, block_edges = make_blocks(pegs, colours)
    return Workspace(
        shape=shape,
        metric=metric,
        costs=costs,
        floors=make_floors(parts, most_codes),
        blocks=blocks,
        guesses=guesses,
        block_edges=block_edges,
        state=aligned_zeros((1,), STATE)[0],
        counts=aligned_zeros((1,), COUNTS)[0],
        symmetry=aligned_zeros((1,), SYMMETRY)[0],
        budget=np.array([NO_LIMIT], np.int64),
        shrunk=np.empty(most_codes, np.int64),
        answers=np.zeros((most_codes, 2, MOST_PEGS + 1), np.uint8),
        spare_block=aligned_zeros((blocks.shape[1], MASKS), np.int64),
        spare_guesses=np.zeros(PLANE, np.uint32),
        shortlist=np.empty(colours**pegs + 1, LISTING),
        memo=np.zeros(memo_size, MEMO),
    )


def make_room(most_codes: int, most_guesses: int) -> Integers:
    """A stack for the parts and the shortlists of the positions from the root down to the one in hand."""
    return np.empty(8 * most_codes + _DEEPEST * (min(most_guesses, 1 << 18) + 8 * MOST_PARTS) + most_guesses, np.int64)


@inlined
def out_of_budget(work: Workspace) -> bool:
    """Once this is true, everything returns as soon as it can, and its result means nothing."""
    return bool(work.state.scores > read_shared(work.budget))
