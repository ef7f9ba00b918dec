"""The log. It holds route templates, statuses and error codes, and never a key, a cookie, a secret or users' text."""

import logging
import sys
import time
import traceback

log = logging.getLogger("codebreaker")


def start_logging(level: str) -> None:
    """One line an event on standard error, in UTC."""
    formatter = logging.Formatter("%(asctime)s.%(msecs)03dZ %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S")
    formatter.converter = time.gmtime
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    log.setLevel(level.upper())


def log_fault(error: BaseException) -> None:
    """Where a fault arose, without its message, which could quote a secret or a key."""
    log.error("fault: %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())
