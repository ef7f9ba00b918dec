"""Rate limits. They are counted in memory, so for each worker, and for each address.

The `limits` package is not used: its memory store starts a thread a hundred times a second, and the event loop waits
for each to start.
"""

import ipaddress
import math
import time
from collections import Counter
from typing import Literal

from fastapi import Request

from codebreaker.rules.english import counted
from codebreaker.server.settings import Settings, read_rate
from codebreaker.service.refusals import RateError

Bucket = Literal["registration", "move", "coach"]


class _Window:
    """Each address's requests in the present period. When it ends they are all forgotten."""

    def __init__(self, rate: str) -> None:
        self.rate = rate
        self._most, self._seconds = read_rate(rate)
        self._counts: Counter[str] = Counter()
        self._ends = -math.inf

    def seconds_to_wait(self, address: str, now: float) -> int:
        """Counts a request. 0 lets it through."""
        if now >= self._ends:
            self._counts.clear()
            self._ends = now + self._seconds
        self._counts[address] += 1
        return 0 if self._counts[address] <= self._most else math.ceil(self._ends - now)


class Rates:
    def __init__(self, settings: Settings) -> None:
        rates = {"registration": settings.registration_rate, "move": settings.move_rate, "coach": settings.coach_rate}
        self._windows = {bucket: _Window(rate) for bucket, rate in rates.items() if settings.rate_limit}

    def spend(self, bucket: Bucket, request: Request) -> None:
        window = self._windows.get(bucket)
        if window and (wait := window.seconds_to_wait(_address(request), time.monotonic())):
            error = RateError(
                "rate_limited",
                f"Your address is past the limit on {bucket} requests ({window.rate}); wait {counted(wait, 'second')}.",
            )
            error.retry_after = wait
            raise error


def _address(request: Request) -> str:
    """One household or host has a whole /64 of IPv6 addresses, so they are counted together."""
    host: str = (request.scope.get("client") or [""])[0]
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return ""
    return str(address.ipv4_mapped or address.packed[:8].hex())
