"""Look-ahead and exact search, and growing a strategy's tree.

Both searches are one branch and bound. A position's total is its number of candidates, who all pay for the next
guess, plus the totals of that guess's parts. Each part starts at a *floor*, which its total cannot be under, and a
guess is dropped once its parts' floors and totals add up to the best so far. A memo of fixed size keeps the totals
and floors already found. Neither changes a result, which depends on the candidates alone.
"""

import numpy as np

from codebreaker.solver.compiled.jit import compiled, entry_point, inlined, recursive
from codebreaker.solver.compiled.lanes import LANES
from codebreaker.solver.compiled.packed import Integers, fingerprint, partition, take
from codebreaker.solver.compiled.ranking import rank
from codebreaker.solver.compiled.workspace import EVERY, NO_LIMIT, Workspace, out_of_budget

NO_CUTOFF = 1 << 30
_GUESS_BITS = 32


RANK, SEARCH, GROW = range(3)


@entry_point
def perform(task: int, work: Workspace, codes: Integers, room: Integers, nodes: Integers, cutoff: int) -> int:
    """The one way in from Python, so that all the code is compiled once and loaded at a stroke."""
    if task == RANK:
        return _shortlist(work, codes)
    if task == SEARCH:
        return search(work, codes, room, cutoff)
    return grow(work, codes, room, nodes, np.int64(0), np.int64(0))


@recursive
def search(work: Workspace, codes: Integers, room: Integers, cutoff: int) -> int:
    """The position's total, with its guess in `state.guess`; or, if that is `cutoff` or more, a floor that is too."""
    count, exact = len(codes), work.state.width == EVERY
    floor = _recall(work, codes)
    if work.state.guess or floor >= cutoff:
        return floor
    listed = rank(work, codes, work.state.width, _cost_limit(work, count, cutoff))
    if listed and work.shortlist[0].cost <= work.metric.penalty:
        return _remember_decisive(work, codes)

    # Deeper searches will overwrite the shortlist, so it moves to a queue: a guess's priority, and then the guess.
    queue, room = take(room, listed)
    for place in range(listed):
        listing = work.shortlist[place]
        queue[place] = (listing.cost if exact else 0) << _GUESS_BITS | listing.guess
    floors, room = take(room, work.shape.parts - 1)
    order, room = take(room, work.shape.parts - 1)

    best, best_guess, turn = cutoff, 0, -1
    for _ in range(listed):
        turn = _next_turn(queue, turn)
        entry = queue[turn]
        if best <= floor or (exact and _floor_of_cost(count, entry >> _GUESS_BITS) >= best) or out_of_budget(work):
            break
        guess = entry & (1 << _GUESS_BITS) - 1
        work.state.scores += LANES * count  # Scoring one guess alone takes about as long as scoring 64 in lanes.
        parts, edges, rest = partition(work.shape, codes, guess, room)
        open_parts = order[: _order_parts(edges, order)]
        total = count + _set_floors(work, parts, edges, open_parts, floors, best - count)
        for part in open_parts:
            if total >= best:
                break
            others = total - floors[part]
            total = others + search(work, parts[edges[part] : edges[part + 1]], rest, best - others)
        if total < best:
            best, best_guess = total, guess
    return _remember(work, codes, best, best_guess)


@recursive
def grow(work: Workspace, codes: Integers, room: Integers, nodes: Integers, feedback: int, depth: int) -> int:
    """Write the position's tree into `nodes`, parents first, as the columns of `tree.Nodes`. Returns how many."""
    if len(codes) <= 2 or work.state.width == 0:
        guess = codes[0]
    elif work.state.width == 1:
        _shortlist(work, codes)
        guess = work.shortlist[0].guess
    else:
        search(work, codes, room, np.int64(NO_CUTOFF))
        guess = work.state.guess
    if out_of_budget(work):
        return 0
    parts, edges, rest = partition(work.shape, codes, guess, room)
    nodes[0, 0], nodes[0, 1], nodes[0, 2], nodes[0, 3] = guess, feedback, depth, edges[-1] - edges[-2]
    written = 1
    for part in range(work.shape.parts - 1):
        if edges[part] < edges[part + 1]:
            branch = parts[edges[part] : edges[part + 1]]
            reply = np.int64(work.shape.feedback_of_part[part])
            written += grow(work, branch, rest, nodes[written:], reply, depth + 1)
    return written


@compiled
def _shortlist(work: Workspace, codes: Integers) -> int:
    return rank(work, codes, work.state.width, NO_LIMIT)


@inlined
def _order_parts(edges: Integers, order: Integers) -> int:
    """List and count the parts that need a search, largest first: those are the likeliest to rule a guess out."""
    length = 0
    for part in range(len(order)):
        size = edges[part + 1] - edges[part]
        if size > 2:
            place = length
            while place and edges[order[place - 1] + 1] - edges[order[place - 1]] < size:
                order[place] = order[place - 1]
                place -= 1
            order[place] = part
            length += 1
    return length


@inlined
def _set_floors(
    work: Workspace, parts: Integers, edges: Integers, open_parts: Integers, floors: Integers, cutoff: int
) -> int:
    """Find a floor for each part, with more effort only while their sum is under `cutoff`. Returns the sum."""
    total = 0
    for part in range(len(floors)):
        floors[part] = work.floors[edges[part + 1] - edges[part]]
        total += floors[part]
    for thorough in range(2 if work.state.width == EVERY else 1):
        for part in open_parts:
            if total >= cutoff:
                break
            codes = parts[edges[part] : edges[part + 1]]
            others = total - floors[part]
            floor = _recall(work, codes)
            if thorough and floor == work.floors[len(codes)] and not work.state.guess:
                floor = _floor_of_best_guess(work, codes, cutoff - others)
            floors[part] = max(floors[part], floor)
            total = others + floors[part]
    return total


@inlined
def _floor_of_best_guess(work: Workspace, codes: Integers, cutoff: int) -> int:
    """A higher floor, from ranking the guesses but trying none."""
    if not rank(work, codes, 1, _cost_limit(work, len(codes), cutoff)):
        return _remember(work, codes, cutoff, 0)
    if work.shortlist[0].cost <= work.metric.penalty:
        return _remember_decisive(work, codes)
    return _remember(work, codes, _floor_of_cost(len(codes), work.shortlist[0].cost), 0)


@inlined
def _floor_of_cost(count: int, cost: int) -> int:
    """In an exact search, a guess's cost is twice the excess of its floor over that of a perfect guess."""
    return 2 * count - 1 + (cost >> 1)


@inlined
def _cost_limit(work: Workspace, count: int, cutoff: int) -> int:
    """A cost that a guess must be under, if its total is to be under `cutoff`."""
    slack = cutoff - (2 * count - 1)
    if work.state.width == EVERY or slack <= 1:
        return 2 * slack
    return work.metric.penalty + 1 if slack == 2 else NO_LIMIT


@inlined
def _next_turn(queue: Integers, turn: int) -> int:
    """The next place with the same priority as this one, or else the first with the next priority. There are few."""
    priority = queue[turn] >> _GUESS_BITS if turn >= 0 else -1
    for place in range(turn + 1, len(queue)):
        if queue[place] >> _GUESS_BITS == priority:
            return place
    next_priority = NO_LIMIT
    for place in range(len(queue)):
        if priority < queue[place] >> _GUESS_BITS < next_priority:
            turn, next_priority = place, queue[place] >> _GUESS_BITS
    return turn


@compiled
def _recall(work: Workspace, codes: Integers) -> int:
    """What is known without work: the total, with its guess in `state.guess`, or else a floor, with 0 there."""
    work.state.guess = codes[0] if len(codes) <= 2 else 0
    mark = fingerprint(codes)
    entry = work.memo[mark & len(work.memo) - 1]
    if entry.key != mark ^ work.state.salt:
        return int(work.floors[len(codes)])
    work.state.guess = entry.guess
    return int(entry.total)


@compiled
def _remember(work: Workspace, codes: Integers, total: int, guess: int) -> int:
    mark = fingerprint(codes)
    entry = work.memo[mark & len(work.memo) - 1]
    # The salt is in the key but not in the place, so a search does the same work whatever came before it.
    entry.key, entry.total, entry.guess = mark ^ work.state.salt, total, guess
    work.state.guess = guess
    return total


@inlined
def _remember_decisive(work: Workspace, codes: Integers) -> int:
    """A decisive guess finds one code at once and the rest next time, or takes one guess more than that in all."""
    listing = work.shortlist[0]
    return _remember(work, codes, 2 * len(codes) - 1 + (listing.cost > 0), listing.guess)
