"""PostgreSQL: a URL, opened so that a commit is on disk and no wait is endless."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, ClassVar

from sqlalchemy import Dialect
from sqlalchemy.dialects import registry

from codebreaker.rules.errors import CodeBreakerError
from codebreaker.store.errors import DuplicateError, StorageError, reason_of

LOCK_WAIT_SECONDS = 8

# libpq's constants, here because psycopg is an extra and is imported only when a URL asks for it.
_COMMAND_OK, _TUPLES_OK, _SQLSTATE = 1, 2, ord("C")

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


@dataclass(frozen=True)
class PostgresUrl:
    url: str = field(repr=False)
    dialect: ClassVar[Dialect] = registry.load("postgresql.psycopg")(paramstyle="numeric_dollar")
    # Named outright: after waiting for a player's row, the next statement must see what its last holder wrote.
    begin_writing: ClassVar[str] = "BEGIN ISOLATION LEVEL READ COMMITTED"
    begin_snapshot: ClassVar[str] = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __str__(self) -> str:
        """The URL without its user, password and options."""
        return "postgresql://" + self.url.partition("://")[2].rpartition("@")[2].partition("?")[0]

    @property
    def driver(self) -> ModuleType:
        try:
            import psycopg
        except ImportError:
            raise CodeBreakerError(
                "extra_missing", 'PostgreSQL needs the postgres extra; run pip install ".[postgres]" in the project.'
            ) from None
        return psycopg

    def create(self) -> None:
        """The host creates a PostgreSQL database."""

    def connect(self) -> Any:
        try:
            options = _LIBPQ_DEFAULTS | self.driver.conninfo.conninfo_to_dict(self.url)
        except self.driver.ProgrammingError:
            # The driver's own message would quote the password.
            raise CodeBreakerError(
                "bad_database", "The PostgreSQL URL cannot be read; write postgresql://USER:PASSWORD@HOST:PORT/NAME."
            ) from None
        connection = self.driver.connect(autocommit=True, **options)
        connection.execute(
            f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'; SET idle_in_transaction_session_timeout = '5min';"
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
        )
        return connection

    def session(self) -> "PostgresSession":
        return PostgresSession(self)


class PostgresSession:
    """Runs prepared statements through `psycopg.pq`, the driver's thin layer over libpq.

    A cursor lets go of Python's global lock several times for each statement, and with many threads each time costs a
    switch. A blocking call lets go once.
    """

    def __init__(self, url: PostgresUrl) -> None:
        self._psycopg = url.driver
        try:
            self._connection = url.connect()
        except self._psycopg.Error as error:
            raise StorageError(reason_of(error)) from None
        self._libpq = self._connection.pgconn
        self._prepared: dict[str, tuple[bytes, Any]] = {}

    def execute(self, sql: str, values: Sequence[object]) -> tuple[list[Any], int]:
        """The rows found, and the number changed. Values travel as text, apart from the SQL."""
        texts = [None if value is None else str(value).encode() for value in values]
        try:
            name, reader = self._prepared.get(sql) or self._prepare(sql)
            result = _checked(self._libpq.exec_prepared(name, texts))
        except self._psycopg.OperationalError as error:
            raise StorageError(reason_of(error)) from None
        if not result.ntuples:
            return [], result.command_tuples or 0
        reader.set_pgresult(result)
        return reader.load_rows(0, result.ntuples, tuple), result.command_tuples

    def close(self) -> None:
        self._connection.close()

    def _prepare(self, sql: str) -> tuple[bytes, Any]:
        name = b"codebreaker_%d" % len(self._prepared)
        _checked(self._libpq.prepare(name, sql.encode()))
        self._prepared[sql] = name, self._psycopg.adapt.Transformer(self._connection)
        return self._prepared[sql]


def _checked(result: Any) -> Any:
    if result.status in (_COMMAND_OK, _TUPLES_OK):
        return result
    state = (result.error_field(_SQLSTATE) or b"").decode()
    if state.startswith("23"):
        raise DuplicateError(state)
    if state.startswith("22"):  # A bad value is our fault, and its message would quote it.
        raise ValueError(state)
    raise StorageError(reason_of(result.error_message.decode(errors="replace")))
