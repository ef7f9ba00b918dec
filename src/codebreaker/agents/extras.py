"""Telling the user which optional extra to install."""

from importlib.util import find_spec

from codebreaker.rules.errors import CodeBreakerError

_MODULES = {"gymnasium": "gymnasium", "mcp": "mcp", "inspect": "inspect_ai"}


class MissingExtraError(CodeBreakerError, ImportError):
    pass


def require_extra(extra: str, purpose: str) -> None:
    if find_spec(_MODULES[extra]) is None:
        raise MissingExtraError(
            "extra_missing",
            f'{purpose} needs the {extra} extra; run pip install ".[{extra}]" in Code Breaker\'s folder.',
        )
