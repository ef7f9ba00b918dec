"""The log. It holds route templates, statuses and error codes, and never a key, a cookie, a secret or users' text."""

import logging
import sys
import time
import traceback
from contextlib import suppress

log = logging.getLogger("codebreaker")

_TIME = "%Y-%m-%dT%H:%M:%S"


def start_logging(level: str) -> None:
    """One line an event on standard error, in UTC."""
    formatter = logging.Formatter("%(asctime)s.%(msecs)03dZ %(levelname)s %(message)s", _TIME)
    formatter.converter = time.gmtime
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    log.setLevel(level.upper())


def log_request(method: str, route: str, status: int, seconds: float, code: str) -> None:
    """The same form as other lines, written directly: making a log record costs a tenth of a whole request."""
    if log.isEnabledFor(logging.INFO):
        now = time.time()
        stamp = f"{time.strftime(_TIME, time.gmtime(now))}.{int(now % 1 * 1000):03}Z"
        with suppress(OSError):  # The log's disk may be full too.
            sys.stderr.write(f"{stamp} INFO {method} {route} {status} {seconds * 1000:.1f}ms {code}\n")


def log_fault(error: BaseException) -> None:
    """Where a fault arose, without its message, which could quote a secret or a key."""
    log.error("fault: %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())
