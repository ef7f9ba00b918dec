"""What a worker's routes share."""

import asyncio
from dataclasses import dataclass, field

from fastapi import Request

from codebreaker.server.rates import Rates
from codebreaker.server.room_feeds import RoomFeeds
from codebreaker.server.settings import Settings
from codebreaker.service.agent_check import Checker
from codebreaker.service.coaching import CoachPool
from codebreaker.service.lines import Lines
from codebreaker.store.database import Database


@dataclass(frozen=True)
class Context:
    settings: Settings
    database: Database
    checker: Checker
    rates: Rates
    coach: CoachPool
    room_feeds: RoomFeeds
    making_a_sheet: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A full room's CSV is the longest read there is, so such reads share one of the database's readers."""
    wanting_a_sheet: Lines = field(default_factory=lambda: Lines(1))


def context_of(request: Request) -> Context:
    context: Context = request.scope["state"]["context"]
    return context
