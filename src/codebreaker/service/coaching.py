"""The coach's pool of child processes. A web worker hands work to it, and never loads NumPy or Numba itself."""

import asyncio
import importlib
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AsyncExitStack
from functools import partial
from typing import TypeVar

from codebreaker import coach
from codebreaker.coach.answers import STAGES, Hint, Review, Stage
from codebreaker.rules.feedback import Code, Row
from codebreaker.rules.levels import Level
from codebreaker.service.children import deaf_to_ctrl_c
from codebreaker.service.lines import Lines
from codebreaker.service.refusals import BusyError, NotFoundError
from codebreaker.store.database import ASKER

PATIENCE_SECONDS = 30
"""How long a request may wait for its turn. Any number may wait."""

_NEED_NO_SOLVER = ("count", "deductions")
_NICENESS = 10
_SECONDS_A_TURN = 0.5

Answer = TypeVar("Answer")
_Puzzles = dict[frozenset[Row], tuple[Code, tuple[Code, ...]]]

_warm = threading.Event()
"""Set in a child once the solver is ready."""


class CoachPool:
    """Starts at once, and warms its children in the background. With no children, the coach is switched off.

    Addresses take turns, and so do the askers at each. Cancelling a call gives up every turn that has not begun.
    """

    def __init__(self, children: int) -> None:
        self._children = children
        self._turns, self._lines = asyncio.Semaphore(children), Lines(children)
        self._executor = self._start() if children else None

    async def hint(self, level: Level, rows: Sequence[Row], stage: Stage | None, draft: Code | None) -> Hint:
        return await self._answer(partial(_hint, level, rows, stage, draft), needs_solver=stage not in _NEED_NO_SOLVER)

    async def review(self, level: Level, rows: Sequence[Row]) -> Review:
        return await self._answer(partial(_review, level, rows), needs_solver=True)

    async def puzzles(self, level: Level, grade: int, count: int) -> list[tuple[Code, tuple[Code, ...]]]:
        """Each one's secret and guesses."""
        made: _Puzzles = {}
        while len(made) < count:
            made = await self._answer(partial(_more_puzzles, level, grade, count, made), needs_solver=False)
        return list(made.values())

    def close(self) -> None:
        """Nobody is waiting for an answer by now, so a child is not left to finish."""
        if self._executor:
            for child in multiprocessing.active_children():
                child.kill()
            self._executor.shutdown(cancel_futures=True)

    def _start(self) -> ProcessPoolExecutor:
        executor = ProcessPoolExecutor(self._children, multiprocessing.get_context("spawn"), _begin_child)
        with deaf_to_ctrl_c():
            for _ in range(self._children):  # An executor starts a child only when it has a job and no idle one.
                executor.submit(os.getpid)
        return executor

    async def _answer(self, job: Callable[[], Answer], *, needs_solver: bool) -> Answer:
        """While the solver compiles, a job that needs it stands aside for those that do not."""
        while (answer := await self._in_turn(partial(_if_warm, job) if needs_solver else job)) is None:
            await asyncio.sleep(0.5)
        return answer

    async def _in_turn(self, job: Callable[[], Answer | None]) -> Answer | None:
        if not self._executor:
            raise NotFoundError("coach_off", "The coach is switched off on this server.")
        asker = ASKER.get()
        async with AsyncExitStack() as turn:
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    for line in (self._lines[asker], self._lines[asker[0]], self._turns):
                        await turn.enter_async_context(line)
            except TimeoutError:
                raise BusyError("coach_busy", "The coach is busy; ask again in a few seconds.").after(5) from None
            executor = self._executor
            try:
                working = asyncio.wrap_future(executor.submit(job))
                turn.push_async_callback(asyncio.wait, [working])  # A child finishes its job, wanted or not.
                return await asyncio.shield(working)
            except BrokenProcessPool:
                if self._executor is executor:
                    self._executor = self._start()
                message = "The coach stopped and is starting again; ask in a moment."
                raise BusyError("coach_restarting", message) from None


def _begin_child() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    importlib.import_module("codebreaker.coach.hints")  # Two threads that import the same packages can trip each other.
    threading.Thread(target=_warm_up, daemon=True).start()


def _warm_up() -> None:
    from codebreaker.coach.values import warm_up

    try:
        warm_up()
    finally:
        _warm.set()


def _if_warm(job: Callable[[], Answer]) -> Answer | None:
    return job() if _warm.is_set() else None


def _leave_with_parent() -> None:
    """A worker that is killed outright cannot stop its children."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)


def _hint(level: Level, rows: Sequence[Row], stage: Stage | None, draft: Code | None) -> Hint:
    return coach.hint(level, rows).as_json([stage] if stage else STAGES, draft)


def _review(level: Level, rows: Sequence[Row]) -> Review:
    return coach.review(level, rows).as_json()


def _more_puzzles(level: Level, grade: int, count: int, made: _Puzzles) -> _Puzzles:
    """Adds as many as one turn has time for, and at least one."""
    from codebreaker.puzzles.making import each_puzzle, too_few

    until = time.monotonic() + _SECONDS_A_TURN
    for puzzle in each_puzzle(level, grade=grade):
        if frozenset(puzzle.rows) not in made:
            made[frozenset(puzzle.rows)] = (puzzle.secret, tuple(row.guess for row in puzzle.rows))
            if len(made) == count or time.monotonic() > until:
                return made
    raise too_few(len(made), grade, f"on {level.id}; try another grade or level").about(n=len(made), grade=grade)
