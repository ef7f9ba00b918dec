"""Rate limits. They are counted in memory, so for each worker.

A school shares one address, so a rate is each visitor's, and the address has several visitors' worth. Cookies and keys
can be made up, so half of that is a reserve, which is only for requests that a real player stands behind.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

from fastapi import Request
from starlette.types import Scope

from codebreaker.english import counted
from codebreaker.server.settings import Settings, read_rate
from codebreaker.server.visitors import unless_abandoned, visitor_of
from codebreaker.service.lines import Lines
from codebreaker.service.refusals import ConflictError, NotFoundError, RateError, WrongPassphraseError

Bucket = Literal["registration", "move", "coach", "storage"]

GAME_KILOBYTES = 2
"""The longest game, with all its moves. It is paid for at the start, so that no game is stopped part of the way."""

SHARES_FOR_ANYBODY, SHARES_IN_RESERVE = 5, 5
SHARES_FOR_STRANGERS = 3
"""These are among the shares for anybody."""

PAUSE_SECONDS = 2
_PAUSES_A_VISITOR, _PAUSES_AN_ADDRESS = 50, 100

_REFUNDS = "codebreaker.refunds"
_SWEEP_SECONDS = 60
_WHAT = {
    "registration": "new players, rooms, names and keys",
    "move": "requests",
    "coach": "hints and reviews",
    "storage": "kilobytes stored",
}

Accounts = Mapping[Hashable, int]
"""Everything that a request is charged to, and how many times the rate each is allowed."""


class Allowance:
    """An account may spend a whole period's worth at once, and earns it back evenly over the period."""

    def __init__(self, rate: str) -> None:
        self.rate = rate
        self._most, self._seconds = read_rate(rate)
        self._whole_at: dict[Hashable, float] = {}
        self._swept_at = -math.inf

    def seconds_to_wait(self, accounts: Accounts, amount: int, now: float) -> int:
        """0 if every account has that much left."""
        amount = min(amount, self._most)
        owed = max(
            self._owed(account, now) + self._time_to_earn(amount, shares) for account, shares in accounts.items()
        )
        return max(0, math.ceil(round(owed - self._seconds, 3)))

    def charge(self, accounts: Accounts, amount: int, now: float) -> None:
        """A negative amount is a refund."""
        if now > self._swept_at + _SWEEP_SECONDS:
            self._whole_at = {account: when for account, when in self._whole_at.items() if when > now}
            self._swept_at = now
        for account, shares in accounts.items():
            self._whole_at[account] = now + self._owed(account, now) + self._time_to_earn(amount, shares)

    def _owed(self, account: Hashable, now: float) -> float:
        return max(0, self._whole_at.get(account, now) - now)

    def _time_to_earn(self, amount: int, shares: int) -> float:
        return amount * self._seconds / (self._most * shares)


class Rates:
    def __init__(self, settings: Settings) -> None:
        rates = {
            "registration": settings.registration_rate,
            "move": settings.move_rate,
            "coach": settings.coach_rate,
            "storage": settings.storage_rate,
            "wrong code": settings.wrong_code_rate,
        }
        self._allowances = {bucket: Allowance(rate) for bucket, rate in rates.items() if settings.rate_limit}
        self._visitors_pauses, self._addresses_pauses = Lines(_PAUSES_A_VISITOR), Lines(_PAUSES_AN_ADDRESS)

    async def spend(
        self, bucket: Bucket, request: Request, amount: int, find_sponsor: Callable[[], Awaitable[Hashable]]
    ) -> None:
        """If the request is then refused, for whatever reason, the gate gives this back."""
        allowance = self._allowances.get(bucket)
        if allowance is None:
            return
        address = visitor_of(request).address
        shared: Accounts = {address: SHARES_FOR_ANYBODY}
        if allowance.seconds_to_wait(shared, amount, time.monotonic()) and (sponsor := await find_sponsor()):
            shared = {("reserve", address): SHARES_IN_RESERVE, sponsor: 1}
        accounts, now = {**_own_accounts(request), **shared}, time.monotonic()
        if wait := allowance.seconds_to_wait(accounts, amount, now):
            limit = f"the limit on {_WHAT[bucket]} ({allowance.rate})"
            message = f"That would pass {limit}; wait {counted(wait, 'second')}."
            raise RateError("rate_limited", message).about(case=bucket).after(wait)
        allowance.charge(accounts, amount, now)
        request.scope.setdefault(_REFUNDS, []).append(partial(allowance.charge, accounts, -amount))
        if bucket == "registration":
            await self.spend("storage", request, 1, find_sponsor)

    @asynccontextmanager
    async def wrong_codes(
        self, request: Request, belongs: Callable[[], Awaitable[bool]] | None = None
    ) -> AsyncIterator[None]:
        """Wraps the look-up of a code. `belongs` says whether the caller is known to have had the code already.

        Past the address's limit, a guesser must learn nothing quickly, and a newcomer must still get in. So every
        answer waits alike, right or wrong, and only so many wait at once.
        """
        try:
            yield
        except (NotFoundError, WrongPassphraseError):
            if wait := self._wait_to_guess(request, counting=True):
                await unless_abandoned(request, self._pause(request))
                message = "That code is wrong, like too many others from your address; check it, and try again."
                raise RateError("rate_limited", message).about(case="wrong_code").after(wait) from None
            raise
        except ConflictError:
            await self._pause_if_guessing(request, belongs)
            raise
        await self._pause_if_guessing(request, belongs)

    async def _pause_if_guessing(self, request: Request, belongs: Callable[[], Awaitable[bool]] | None) -> None:
        if self._wait_to_guess(request, counting=False) and not (belongs and await belongs()):
            await unless_abandoned(request, self._pause(request))

    def _wait_to_guess(self, request: Request, *, counting: bool) -> int:
        allowance = self._allowances.get("wrong code")
        if allowance is None:
            return 0
        accounts: Accounts = {visitor_of(request).address: 1}
        wait = allowance.seconds_to_wait(accounts, 1, time.monotonic())
        if counting and not wait:
            allowance.charge(accounts, 1, time.monotonic())
        return wait

    async def _pause(self, request: Request) -> None:
        visitor = visitor_of(request)
        async with self._visitors_pauses[visitor], self._addresses_pauses[visitor.address]:
            await asyncio.sleep(PAUSE_SECONDS)


def refund(scope: Scope) -> None:
    for give_back in scope.pop(_REFUNDS, ()):
        give_back(time.monotonic())


def _own_accounts(request: Request) -> Accounts:
    """Strangers have an account for each path. So only those who know a room's code can use up its newcomers'."""
    visitor = visitor_of(request)
    if visitor.credentials is not None:
        return {visitor: 1}
    path = hash((request.scope["method"], request.scope["path"]))
    return {(visitor, path): 1, visitor: SHARES_FOR_STRANGERS}
