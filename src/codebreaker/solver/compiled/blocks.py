"""Guesses laid out in lanes.

A *block* holds 64 guesses, one in each lane. It has a vector for each slot, holding the colour there, and then a
vector for each colour, holding `MATCH` times its copies.
"""

from functools import lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from codebreaker.solver.compiled.jit import Record, compiled, inlined
from codebreaker.solver.compiled.lanes import LANES
from codebreaker.solver.compiled.packed import MATCH, Integers, copies_of_colours, digit

Bytes = NDArray[np.uint8]


@lru_cache(maxsize=8)
def make_blocks(pegs: int, colours: int) -> tuple[Bytes, Integers]:
    """Every guess in palette order, for each size of palette up to `colours`.

    Returns `(blocks, edges)`: the guesses made of the first k colours are in `blocks[edges[k - 1] : edges[k]]`.
    """
    edges = np.cumsum([-(-(size**pegs) // LANES) for size in range(colours + 1)], dtype=np.int64)
    blocks = aligned_zeros((int(edges[-1]), pegs + colours, LANES), np.uint8)
    for size in range(1, colours + 1):
        these = blocks[edges[size - 1] : edges[size]]
        palette = np.arange(1, size + 1, dtype=np.uint8)
        slots = np.zeros((pegs, len(these) * LANES), np.uint8)
        for slot in range(pegs):
            slots[slot, : size**pegs].reshape(size**slot, -1)[:] = palette.repeat(size ** (pegs - 1 - slot))
            these[:, slot] = slots[slot].reshape(-1, LANES)
        for colour in range(1, size + 1):
            copies = (slots == colour).view(np.uint8).sum(axis=0, dtype=np.uint8)
            these[:, pegs + colour - 1] = (MATCH * copies).reshape(-1, LANES)
    return blocks, edges


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    """An array that starts on a cache line, so that no vector straddles two."""
    size = prod(shape) * np.dtype(dtype).itemsize
    memory = np.zeros(size + LANES, np.uint8)
    start = -memory.ctypes.data % LANES
    return memory[start : start + size].view(dtype).reshape(shape)


@inlined
def read_lane(shape: Record, block: Bytes, lane: int) -> int:
    code = 0
    for slot in range(shape.pegs):
        code = code << 4 | block[slot, lane]
    return code


@compiled
def write_lane(shape: Record, block: Bytes, lane: int, code: int) -> None:
    copies = copies_of_colours(code)
    for slot in range(shape.pegs):
        block[slot, lane] = digit(code, shape.pegs - 1 - slot)
    for colour in range(shape.colours):
        block[shape.pegs + colour, lane] = MATCH * digit(copies, colour + 1)


@inlined
def first_lanes(count: int) -> int:
    """The mask of the first `count` lanes."""
    return -1 if count >= LANES else (1 << count) - 1
