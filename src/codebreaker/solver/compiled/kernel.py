"""The partition kernel: the size of every part, for 64 guesses at once.

Most positions have few candidates and many guesses, so the guesses go in the lanes and the loop runs over the
candidates. For a *batch* of candidates, few enough to count in a byte:

    score   feedback[candidate] = the sum over slots of (guess's colour == candidate's colour)
                                + the sum over colours of min(guess's copies, candidate's copies), which come times 16
    tally   tally[part] = the sum over candidates of (feedback[candidate] == that part's feedback)

No step depends on a lane's value, so there are no branches to mispredict and no scattered writes. Both loops do
four things at a time, which shares each load and keeps one compilation fast for every number of pegs.
"""

import numpy as np
from numpy.typing import NDArray

from codebreaker.solver.compiled.blocks import Bytes
from codebreaker.solver.compiled.jit import Record, compiled, inlined
from codebreaker.solver.compiled.lanes import (
    FOUR_TIMES,
    LANES,
    Vector,
    add,
    difference,
    each_byte,
    each_byte_of,
    equal,
    load,
    minimum,
    store,
    widen,
)
from codebreaker.solver.compiled.packed import MATCH, MOST_PARTS, Integers, copies_of_colours, digit

Words = NDArray[np.uint32]

BATCH = 252

COUNTS = np.dtype(
    [
        ("feedback", np.uint8, (BATCH, LANES)),
        ("tally", np.uint8, (MOST_PARTS, LANES)),  # of one batch
        ("sizes", np.uint32, (MOST_PARTS, LANES)),  # of all batches so far
    ]
)


@compiled
def spread_out(shape: Record, colours: int, candidates: Integers, spread: Words) -> None:
    """Write the candidates as `score` reads them: in fours, each as a block's lane but with every byte FOUR_TIMES."""
    for index in range(len(candidates)):
        code = candidates[index]
        copies = copies_of_colours(code)
        for slot in range(shape.pegs):
            spread[index >> 2, slot, index & 3] = FOUR_TIMES * digit(code, shape.pegs - 1 - slot)
        for colour in range(colours):
            spread[index >> 2, shape.pegs + colour, index & 3] = FOUR_TIMES * MATCH * digit(copies, colour + 1)


@inlined
def score(shape: Record, colours: int, block: Bytes, spread: Words, count: int, counts: Record) -> None:
    for group in range((count + 3) >> 2):
        a = b = c = d = each_byte(0)
        for slot in range(shape.pegs):
            guesses = load(block, slot)
            a = add(a, equal(guesses, each_byte_of(spread[group, slot, 0])))
            b = add(b, equal(guesses, each_byte_of(spread[group, slot, 1])))
            c = add(c, equal(guesses, each_byte_of(spread[group, slot, 2])))
            d = add(d, equal(guesses, each_byte_of(spread[group, slot, 3])))
        for colour in range(colours):
            row = np.uint64(shape.pegs + colour)
            copies = load(block, row)
            a = add(a, minimum(copies, each_byte_of(spread[group, row, 0])))
            b = add(b, minimum(copies, each_byte_of(spread[group, row, 1])))
            c = add(c, minimum(copies, each_byte_of(spread[group, row, 2])))
            d = add(d, minimum(copies, each_byte_of(spread[group, row, 3])))
        store(counts.feedback, 4 * group, a)
        store(counts.feedback, 4 * group + 1, b)
        store(counts.feedback, 4 * group + 2, c)
        store(counts.feedback, 4 * group + 3, d)


@inlined
def tally(shape: Record, count: int, counts: Record) -> None:
    wanted = shape.feedback_of_part
    for part in range(0, shape.parts, 4):
        a = b = c = d = each_byte(0)
        for candidate in range(count):
            feedback = load(counts.feedback, candidate)
            a = add(a, equal(feedback, each_byte_of(wanted[part])))
            b = add(b, equal(feedback, each_byte_of(wanted[part + 1])))
            c = add(c, equal(feedback, each_byte_of(wanted[part + 2])))
            d = add(d, equal(feedback, each_byte_of(wanted[part + 3])))
        store(counts.tally, part, a)
        store(counts.tally, part + 1, b)
        store(counts.tally, part + 2, c)
        store(counts.tally, part + 3, d)


@inlined
def carry(shape: Record, counts: Record, first_batch: bool) -> None:
    """Add a batch's tally to the sizes."""
    for part in range(shape.parts):
        batch = widen(load(counts.tally, part))
        store(counts.sizes, part, batch if first_batch else add(batch, load(counts.sizes, part)))


@inlined
def count_repeats(count: int, counts: Record) -> Vector:
    """The candidates that share their feedback with an earlier one. For a handful, this is far quicker than `tally`."""
    repeats = each_byte(0)
    for candidate in range(1, count):
        feedback = load(counts.feedback, candidate)
        nearest = each_byte(1)
        for earlier in range(candidate):
            nearest = minimum(nearest, difference(feedback, load(counts.feedback, earlier)))
        repeats = add(repeats, equal(nearest, each_byte(0)))
    return repeats
