"""Where a database is, and how to open it so that a commit is on disk."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from platformdirs import user_data_path
from sqlalchemy.exc import DBAPIError

from codebreaker.rules.errors import CodeBreakerError, quoted
from codebreaker.store.errors import StorageError

LOCK_WAIT_SECONDS = 8

_SCHEME = re.compile(r"([a-z][a-z0-9]+)(?:\+\w+)?://", re.IGNORECASE)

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
class SqliteFile:
    path: Path
    dialect: ClassVar[str] = "sqlite"
    begin_writing: ClassVar[str] = "BEGIN IMMEDIATE"
    begin_snapshot: ClassVar[str] = "BEGIN"

    def __str__(self) -> str:
        return str(self.path)

    @property
    def driver(self) -> ModuleType:
        return sqlite3

    def create(self) -> None:
        """Make an empty file if there is none. Only its owner may read it: it will hold the secrets of open games."""
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))

    def connect(self) -> Any:
        if not self.path.is_file():
            raise sqlite3.OperationalError("there is no such file")
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode=rw", uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None
        )
        try:
            # On macOS only `fullfsync` reaches the disk itself; elsewhere it does nothing.
            for setting in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "journal_size_limit=67108864"):
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def use_write_ahead_log(self) -> None:
        """The file remembers this mode. SQLite does not wait for a lock while changing to it, so we do."""
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        with closing(self.connect()) as connection:
            while True:
                try:
                    connection.execute("PRAGMA journal_mode=WAL")
                    return
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise
                    time.sleep(0.05)


@dataclass(frozen=True)
class PostgresUrl:
    url: str = field(repr=False)
    dialect: ClassVar[str] = "postgresql"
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


Location = SqliteFile | PostgresUrl


def read_location(text: str | None) -> Location:
    """Read a file's path or a PostgreSQL URL. Without one, the database is a file in the user's data folder."""
    text = (text or "").strip()
    if not text:
        return SqliteFile(user_data_path("codebreaker", appauthor=False) / "codebreaker.db")
    if text in (":memory:", "sqlite://", "sqlite:///:memory:"):
        raise CodeBreakerError("bad_database", "The database must be a file, so that a restart loses nothing.")
    scheme = _SCHEME.match(text)
    if scheme is None:
        return _file(text)
    rest = text[scheme.end() :]
    match scheme[1].lower():
        case "postgres" | "postgresql":
            return PostgresUrl(f"postgresql://{rest}")
        case "sqlite":
            return _file(rest.removeprefix("/"))
    raise CodeBreakerError(
        "bad_database", f"Databases of kind {quoted(scheme[1])} are not supported; give a path or a postgresql:// URL."
    )


def _file(path: str) -> SqliteFile:
    return SqliteFile(Path(path).expanduser().resolve())


def reason_of(error: BaseException) -> str:
    """A driver's error in a few words. Only the first line is kept, because later ones can quote a row."""
    text = getattr(error, "strerror", None) or str(error).strip() or type(error).__name__
    return " ".join(text.splitlines()[0].split()).rstrip(".")


@contextmanager
def explained(location: Location) -> Iterator[None]:
    """Turn any failure to use a database into one sentence for the host."""
    try:
        yield
    except (StorageError, DBAPIError, OSError, location.driver.Error) as error:
        reason = reason_of(getattr(error, "orig", error))
        raise CodeBreakerError("bad_database", f"Cannot use the database {location}: {reason}.") from None
