"""The cheapest guesses of a position, kept in a shortlist.

Guesses are rated in palette order and must be strictly cheaper to displace another, so ties go to the lowest.
A guess is *decisive* if it costs no more than the penalty. For every metric that means that it tells all the
candidates apart, or is as good, so it ends the ranking alone on the list.
"""

from codebreaker.solver.compiled.blocks import Bytes, first_lanes, read_lane, write_lane
from codebreaker.solver.compiled.jit import compiled, inlined
from codebreaker.solver.compiled.kernel import BATCH, carry, score, spread_out, tally
from codebreaker.solver.compiled.lanes import LANES, lowest_bit
from codebreaker.solver.compiled.metrics import cost_of_lane, screen_repeats, screen_tally
from codebreaker.solver.compiled.packed import Integers, recolour
from codebreaker.solver.compiled.symmetry import (
    find_symmetries,
    has_lower_mirror_image,
    shrink_palette,
    twins_in_order,
)
from codebreaker.solver.compiled.workspace import EVERY, Workspace, out_of_budget

_HANDFUL = 24
"""Up to this many candidates, screening by repeats saves more than it costs."""
_WORTH_REPACKING = 100
"""From this many candidates, it pays to copy the guesses that symmetry leaves into full blocks."""


@compiled
def rank(work: Workspace, codes: Integers, wanted: int, limit: int) -> int:
    """List the `wanted` cheapest guesses that cost less than `limit`, best first, and return how many there are.

    Of guesses with equal parts only the first is listed. If EVERY guess is wanted, those are kept too, and the list
    is in palette order.
    """
    state, count, penalty = work.state, len(codes), work.metric.penalty
    candidates = work.shrunk[:count]
    shrink_palette(work.shape, work.symmetry, codes, candidates)
    spread_out(work.shape, work.symmetry.colours, candidates, work.spread)
    state.listed = 0

    # Most small positions have a decisive guess among their own candidates, and then one block settles them.
    if count <= work.shape.parts + 1:
        state.wanted, state.limit = 1, min(limit, penalty + 1)
        for lane in range(count):
            write_lane(work.shape, work.spare_block, lane, candidates[lane])
        _rate_block(work, work.spare_block, first_lanes(count), count)

    if not state.listed:
        teaches_nothing = work.costs[count] + penalty
        state.wanted, state.limit = wanted, min(limit, teaches_nothing)
        if state.limit > penalty:
            _rate_all_guesses(work, candidates)

    for place in range(state.listed):
        work.shortlist[place].guess = recolour(work.shortlist[place].guess, work.symmetry.real_colours)
    listed: int = state.listed
    return listed


@inlined
def _rate_all_guesses(work: Workspace, candidates: Integers) -> None:
    shape, symmetry, count = work.shape, work.symmetry, len(candidates)
    symmetric = find_symmetries(shape, symmetry, candidates)
    repack = symmetric and count >= _WORTH_REPACKING
    guesses_left = 1
    for _ in range(shape.pegs):
        guesses_left *= symmetry.colours
    packed = 0
    for index in range(work.block_edges[symmetry.colours - 1], work.block_edges[symmetry.colours]):
        block = work.blocks[index]
        lanes = first_lanes(guesses_left)
        guesses_left -= LANES
        if symmetric:
            lanes &= twins_in_order(shape, symmetry, block)
        while repack and lanes:
            guess = read_lane(shape, block, lowest_bit(lanes))
            lanes &= lanes - 1
            if not has_lower_mirror_image(shape, symmetry, guess):
                write_lane(shape, work.spare_block, packed, guess)
                packed += 1
                if packed == LANES:
                    _rate_block(work, work.spare_block, first_lanes(packed), count)
                    packed = 0
        if lanes:
            _rate_block(work, block, lanes, count)
        if work.state.limit <= work.metric.penalty or out_of_budget(work):
            return
    if packed:
        _rate_block(work, work.spare_block, first_lanes(packed), count)


@compiled
def _rate_block(work: Workspace, block: Bytes, lanes: int, count: int) -> None:
    shape, metric, counts, state = work.shape, work.metric, work.counts, work.state
    state.scores += LANES * count
    for first in range(0, count, BATCH):
        batch = min(BATCH, count - first)
        score(shape, work.symmetry.colours, block, work.spread[first >> 2 :], batch, counts)
        if count <= _HANDFUL:
            lanes &= screen_repeats(metric, counts, count, state.limit)
            if not lanes:
                return
        tally(shape, batch, counts)
        if count <= BATCH:
            lanes = screen_tally(shape, metric, counts, lanes, state.limit)
            if not lanes:
                return
        carry(shape, counts, first == 0)
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        cost = cost_of_lane(shape, metric, work.costs, counts, lane)
        if cost < state.limit:
            _offer(work, block, lane, cost)


@inlined
def _offer(work: Workspace, block: Bytes, lane: int, cost: int) -> None:
    """Put a guess that is cheap enough in its place on the shortlist, unless one just like it is there."""
    state, shortlist = work.state, work.shortlist
    guess = read_lane(work.shape, block, lane)
    if cost <= work.metric.penalty:
        state.wanted, state.listed = 1, 0
    place, sizes = state.listed, 0
    if state.wanted == EVERY:
        if has_lower_mirror_image(work.shape, work.symmetry, guess):
            return
    else:
        for part in range(work.shape.parts):
            sizes = sizes * 0x2545F4914F6CDD1D + work.counts.sizes[part, lane]
        for other in range(state.listed - 1, -1, -1):
            if shortlist[other].cost < cost:
                break
            if shortlist[other].cost > cost:
                place = other
            elif shortlist[other].sizes == sizes:
                return
        for other in range(state.listed, place, -1):
            shortlist[other] = shortlist[other - 1]
    shortlist[place].cost, shortlist[place].guess, shortlist[place].sizes = cost, guess, sizes
    state.listed = min(state.listed + 1, state.wanted)
    if state.listed == state.wanted:
        state.limit = shortlist[state.listed - 1].cost
