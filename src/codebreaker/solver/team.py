"""Growing a whole tree on several threads, each taking branches of the opening.

A branch's tree depends on its codes alone, so the result is the same on any number of threads.
"""

import queue
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from codebreaker.rules.feedback import Code
from codebreaker.rules.levels import Level
from codebreaker.solver.codes import Codes, feedbacks, pack, pack_feedback, unpack
from codebreaker.solver.compiled.packed import MOST_PARTS, Integers
from codebreaker.solver.compiled.search import NO_CUTOFF
from codebreaker.solver.compiled.worker import Worker
from codebreaker.solver.tree import Tree, from_rows, join

Progress = Callable[[float], None]
Result = TypeVar("Result")

MEMO_ENTRIES = 1 << 23
"""Shared out between the threads. An entry is 16 bytes, so a search's table never passes 128 MiB."""
_WORTH_SHARING = 50
"""With fewer codes than this, handing the branches out takes longer than growing them."""


def grow_tree(
    level: Level, codes: Codes, strategy: str, width: int, opening: Code | None, threads: int, progress: Progress
) -> Tree:
    """With no `opening`, try each one on the strategy's shortlist, and keep the first with the least total."""
    packed = pack(codes)
    searches = strategy == "optimal" or (strategy == "lookahead" and width > 1)
    threads = min(threads, MOST_PARTS)
    memo_size = 1 << min(MEMO_ENTRIES // threads, 256 * len(codes)).bit_length() - 1 if searches else 1
    workers = [Worker(level, strategy, len(codes), memo_size) for _ in range(threads)]
    for worker in workers:
        worker.start(width)
    workers[0].grow(packed[:1])  # Any compiling happens now, on the thread that Ctrl+C reaches.

    with _Team(workers) as team:
        if opening is None and len(codes) < _WORTH_SHARING:
            return from_rows(team.run(lambda worker: worker.grow(packed)))
        openings = [int(pack(opening))] if opening else team.run(lambda worker: worker.shortlist(packed))
        best_total, best = NO_CUTOFF, None
        for number, guess in enumerate(openings):
            parts = _split(codes, packed, guess)
            wins = parts.pop(pack_feedback(level.pegs, 0), None) is not None
            floors = {feedback: workers[0].floor(len(part)) for feedback, part in parts.items()}
            trial = _Trial(parts, floors, {}, best_total - len(codes), searches)
            if strategy == "optimal" and not trial.promising:
                break  # Its shortlist is in order of floors, so no later opening can do better.
            if trial.promising:
                for done in team.run_each(trial.grow_branch, list(parts)):
                    progress((number + sum(done) / len(codes)) / len(openings))
            if trial.promising:
                best_total, best = len(codes) + sum(floors.values()), join(guess, wins, trial.branches)
    assert best is not None
    return best


def _split(codes: Codes, packed: Integers, guess: int) -> dict[int, Integers]:
    """The parts by packed feedback, largest first so that no long task is left for the end."""
    replies = np.asarray(pack_feedback(*feedbacks(codes, unpack(guess))))  # type: ignore[arg-type]
    sizes = np.bincount(replies)
    return {reply: packed[replies == reply] for reply in np.argsort(-sizes, kind="stable").tolist() if sizes[reply]}


@dataclass
class _Trial:
    """One opening. Each branch's floor rises to its total, and the trial is over once they add up to the cutoff."""

    parts: dict[int, Integers]
    floors: dict[int, int]
    branches: dict[int, Tree]
    cutoff: int
    searches: bool

    @property
    def promising(self) -> bool:
        return sum(self.floors.values()) < self.cutoff

    def grow_branch(self, worker: Worker, feedback: int) -> int:
        part = self.parts[feedback]
        if self.searches and self.promising:
            others = sum(self.floors.values()) - self.floors[feedback]
            self.floors[feedback], _ = worker.search(part, self.cutoff - others)
        if self.promising:
            self.branches[feedback] = from_rows(worker.grow(part))
        return len(part)


class _Team(ThreadPoolExecutor):
    """Threads that each borrow a worker for a task, and that all stop at once on Ctrl+C or any other exception."""

    def __init__(self, workers: list[Worker]) -> None:
        super().__init__(len(workers), "solver")
        self._workers = workers
        self._idle: queue.SimpleQueue[Worker] = queue.SimpleQueue()
        for worker in workers:
            self._idle.put(worker)

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.stop()
        self.shutdown(cancel_futures=True)

    def run(self, task: Callable[[Worker], Result]) -> Result:
        *_, done = self.run_each(lambda worker, _: task(worker), [0])
        return done[0]

    def run_each(self, task: Callable[[Worker, int], Result], items: list[int]) -> Iterator[list[Result]]:
        """The results so far, each time that more come and ten times a second in between."""
        pending = {self.submit(self._with_worker, task, item) for item in items}
        results: list[Result] = []
        while True:
            # On Windows, Ctrl+C does not interrupt a wait that has no end.
            done, pending = wait(pending, 0.1, FIRST_COMPLETED)
            results += [future.result() for future in done]
            yield results
            if not pending:
                return

    def _with_worker(self, task: Callable[[Worker, int], Result], item: int) -> Result:
        worker = self._idle.get()
        try:
            return task(worker, item)
        finally:
            self._idle.put(worker)
