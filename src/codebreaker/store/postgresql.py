"""PostgreSQL: a URL, opened so that a commit is on disk and no wait is endless."""

import re
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, ClassVar

from sqlalchemy import Dialect
from sqlalchemy.dialects import registry

from codebreaker.extras import missing_extra
from codebreaker.rules.errors import CodeBreakerError, quoted

LOCK_WAIT_SECONDS = 8

# A URL may override any of these. The timeouts turn a silent network into an error within seconds.
_LIBPQ_DEFAULTS = {
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    "application_name": "codebreaker",
    "client_encoding": "utf8",
}
_OTHER_DRIVERS_OPTIONS = ("schema", "currentSchema", "ssl", "pgbouncer", "connection_limit", "pool_timeout")
_STRAY = {"host": r".@|[&=;]", "port": r"[^0-9,]", "dbname": r"[@=]", "user": r"[?=]"}

# Every connection holds this lock, shared, so that a restore can tell whether a server is running.
_IN_USE = "1668244581, coalesce(CAST(CAST(to_regnamespace(quote_ident(current_schema())) AS oid) AS integer), 0)"
_IDENTITY = "SELECT pg_postmaster_start_time(), current_database(), current_schema()"


@dataclass(frozen=True)
class PostgresUrl:
    url: str = field(repr=False)
    """Or libpq's other form, `host=... dbname=...`."""
    dialect: ClassVar[Dialect] = registry.load("postgresql.psycopg")(paramstyle="pyformat")
    # Named outright: after waiting for a player's row, the next statement must see what its last holder wrote.
    begin_writing: ClassVar[str] = "BEGIN ISOLATION LEVEL READ COMMITTED"
    begin_snapshot: ClassVar[str] = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    take_turn: ClassVar[str] = "SELECT pg_advisory_xact_lock(hashtextextended(%(subject)s, 0))"

    def __str__(self) -> str:
        """Only the host, the port and the name, as the driver read them."""
        options = self._options()
        host, port = options.get("host", ""), f":{options['port']}" if "port" in options else ""
        return f"postgresql://{'' if host[:1] in ('', '/') else host + port}/{options.get('dbname', '')}"

    @property
    def driver(self) -> ModuleType:
        try:
            import psycopg
        except ImportError:
            raise missing_extra("postgres", "PostgreSQL") from None
        return psycopg

    def create(self) -> None:
        """The host creates a PostgreSQL database. This only sees that it can be used."""
        self._require_own_sessions()

    def connect(self) -> Any:
        connection = self._open()
        connection.execute(
            f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'; SET idle_in_transaction_session_timeout = '5min';"
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';"
            f"SELECT pg_advisory_lock_shared({_IN_USE})"
        )
        return connection

    def turn_to_write(self) -> AbstractContextManager[None]:
        """Any number may write at once."""
        return nullcontext()

    def is_duplicate(self, error: Any) -> bool:
        return isinstance(error, self.driver.errors.UniqueViolation)

    def is_same_as(self, other: object) -> bool:
        """By any spelling of its address."""
        return isinstance(other, PostgresUrl) and self._ask(_IDENTITY) == other._ask(_IDENTITY)

    def is_in_use(self) -> bool:
        """Whether a server or a command has it open. One that has just ended gets a moment to let go."""
        self._require_own_sessions()
        try:
            self._ask(f"SELECT set_config('lock_timeout', '1s', false); SELECT pg_advisory_xact_lock({_IN_USE})")
        except self.driver.errors.LockNotAvailable:
            return True
        return False

    def _open(self) -> Any:
        return self.driver.connect(autocommit=True, **(_LIBPQ_DEFAULTS | self._options()))

    def _require_own_sessions(self) -> None:
        """Settings, locks and prepared statements all belong to a session, which a pooler may lend out by turns.

        Then either two clients meet in one session, or one client finds itself in several.
        """
        with self._open() as first, self._open() as second:
            pids = [each.execute("SELECT pg_backend_pid()").fetchone() for each in (first, first, second, first)]
        if pids[2] == pids[0] or not pids[0] == pids[1] == pids[3]:
            raise _pooled()

    def _ask(self, query: str) -> object:
        with self._open() as connection:
            return connection.execute(query).fetchone()

    def _options(self) -> dict[str, Any]:
        try:
            options: dict[str, Any] = self.driver.conninfo.conninfo_to_dict(self.url)
        except (self.driver.ProgrammingError, UnicodeError) as error:
            raise _unreadable(self._unknown_option(str(error))) from None
        # An @ or a / in a password splits the URL in the wrong place, and messages would then show the pieces.
        if any(re.search(stray, options.get(name, "")) for name, stray in _STRAY.items()):
            raise _unreadable()
        return options

    def _unknown_option(self, problem: str) -> str | None:
        """The driver's message can quote the password. An option is named only where it cannot be a piece of one."""
        found = re.search(r'(?:query parameter:|connection option) "([A-Za-z_]{1,40})"', problem)
        if found is None:
            return None
        before, _, after = self.url.partition(f"{found[1]}=")
        return found[1] if found[1] in _OTHER_DRIVERS_OPTIONS or not ("password" in before or "@" in after) else None


def _pooled() -> CodeBreakerError:
    return CodeBreakerError(
        "bad_database",
        "That address is for a pooler in transaction mode, which Code Breaker cannot use; give PostgreSQL's own "
        "address, or that of a pooler in session mode, with no pgbouncer option.",
    )


def _unreadable(option: str | None = None) -> CodeBreakerError:
    if option == "pgbouncer":
        return _pooled()
    if option:
        return CodeBreakerError("bad_database", f"PostgreSQL's driver has no option {quoted(option)}; leave it out.")
    return CodeBreakerError(
        "bad_database",
        "The PostgreSQL URL cannot be read; write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with any @, /, ? or % in the password as %40, %2F, %3F or %25.",
    )
