"""One worker's app: its routes, and what it holds from start to stop."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from functools import partial

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from starlette.exceptions import HTTPException

import codebreaker
from codebreaker.server import (
    agent_accounts,
    agent_api,
    coach,
    monitoring,
    people_accounts,
    people_api,
    public_api,
    rooms_api,
)
from codebreaker.server.context import Context
from codebreaker.server.gate import Gate, refusal_for
from codebreaker.server.logs import log, log_fault
from codebreaker.server.openapi import DescribedApp
from codebreaker.server.page import page_router
from codebreaker.server.rates import Rates
from codebreaker.server.room_feeds import LOOK_SECONDS, RoomFeeds
from codebreaker.server.settings import Settings
from codebreaker.service.agent_check import Checker
from codebreaker.service.coaching import CoachPool
from codebreaker.service.rooms.background import review_games, stock_puzzles, tidy_rooms
from codebreaker.service.upkeep import TIDY_SECONDS, Upkeep
from codebreaker.store.clock import TICK_MS
from codebreaker.store.database import Database
from codebreaker.store.errors import StorageError
from codebreaker.store.location import read_location

ROOM_UPKEEP_SECONDS = 2


def create_app(settings: Settings, signing_key: bytes, stopping: asyncio.Event) -> FastAPI:
    """The database has been prepared already, so a worker can start even while it is out of reach."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Context]]:
        with (
            closing(Database(read_location(settings.db))) as database,
            closing(CoachPool(settings.coach_workers)) as coach_pool,
        ):
            feeds, upkeep = RoomFeeds(database), Upkeep(database)
            chores = (
                _repeat(upkeep.tick, TICK_MS / 1000),
                _repeat(upkeep.tidy, TIDY_SECONDS),
                _repeat(partial(tidy_rooms, database), ROOM_UPKEEP_SECONDS),
                _repeat(partial(review_games, database, coach_pool), ROOM_UPKEEP_SECONDS),
                _repeat(partial(stock_puzzles, database, coach_pool), ROOM_UPKEEP_SECONDS),
                _repeat(feeds.look, LOOK_SECONDS),
                feeds.end_when(stopping),
            )
            tasks = [asyncio.create_task(chore) for chore in chores]
            checker = Checker(signing_key, settings.agent_check)
            log.info("worker started")
            yield {"context": Context(settings, database, checker, Rates(settings), coach_pool, feeds)}
            for task in tasks:
                task.cancel()
        log.info("worker stopped")

    metrics = monitoring.Metrics() if settings.metrics else None
    routers = (agent_api, people_api, rooms_api, public_api, people_accounts, agent_accounts, coach, monitoring)
    app = DescribedApp(
        title="Code Breaker",
        version=codebreaker.__version__,
        # Given as routes, the busiest first: an included router is matched twice, which a move can feel.
        routes=[route for module in routers for route in module.router.routes],
        lifespan=lifespan,
        exception_handlers={HTTPException: refusal_for, RequestValidationError: refusal_for},
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        docs_url=None,
        redoc_url=None,
    )
    if metrics:
        app.get("/metrics", response_class=PlainTextResponse, tags=["Hosting"])(metrics.report)
    app.include_router(page_router())
    app.add_middleware(Gate, metrics=metrics)
    return app


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    """A chore that keeps failing for want of the database is logged once."""
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except StorageError as error:
            if not failing:
                log.warning("upkeep put off: %s", error)
            failing = True
        except Exception as error:
            log_fault(error)
        await asyncio.sleep(seconds)
