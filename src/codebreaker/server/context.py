"""What a worker's routes share."""

from dataclasses import dataclass

from fastapi import Request

from codebreaker.server.rates import Rates
from codebreaker.server.settings import Settings
from codebreaker.service.agent_check import Examiner
from codebreaker.service.coaching import CoachPool
from codebreaker.store.database import Database


@dataclass(frozen=True)
class Context:
    settings: Settings
    database: Database
    examiner: Examiner
    rates: Rates
    coach: CoachPool


def context_of(request: Request) -> Context:
    context: Context = request.scope["state"]["context"]
    return context
