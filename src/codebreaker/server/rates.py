"""Rate limits. They are counted in memory, so for each worker, and for each address."""

import ipaddress
import math
import time
from typing import Literal

import limits
from fastapi import Request
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from codebreaker.rules.english import counted
from codebreaker.server.settings import Settings
from codebreaker.service.refusals import RateError

Bucket = Literal["registration", "move", "coach"]


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if settings.rate_limit else None
        self._rates = {
            "registration": limits.parse(settings.registration_rate),
            "move": limits.parse(settings.move_rate),
            "coach": limits.parse(settings.coach_rate),
        }

    def spend(self, bucket: Bucket, request: Request) -> None:
        if self._limiter is None:
            return
        rate, address = self._rates[bucket], _address(request)
        if not self._limiter.hit(rate, bucket, address):
            wait = max(1, math.ceil(self._limiter.get_window_stats(rate, bucket, address).reset_time - time.time()))
            error = RateError(
                "rate_limited",
                f"Your address has passed the limit on {bucket} requests ({rate}); wait {counted(wait, 'second')}.",
            )
            error.retry_after = wait
            raise error


def _address(request: Request) -> str:
    """One household or host has a whole /64 of IPv6 addresses, so they are counted together."""
    host = request.client.host if request.client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return ""
    return str(address.ipv4_mapped or address.packed[:8].hex())
