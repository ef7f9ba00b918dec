"""SQLite: a file, opened so that a commit is on disk."""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from sqlalchemy import Dialect
from sqlalchemy.dialects import sqlite

from codebreaker.store.errors import DuplicateError, StorageError, reason_of

LOCK_WAIT_SECONDS = 4


@dataclass(frozen=True)
class SqliteFile:
    path: Path
    dialect: ClassVar[Dialect] = sqlite.dialect(paramstyle="qmark")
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

    def session(self) -> "SqliteSession":
        return SqliteSession(self)


class SqliteSession:
    def __init__(self, file: SqliteFile) -> None:
        try:
            self._connection: sqlite3.Connection = file.connect()
        except (sqlite3.Error, OSError) as error:
            raise StorageError(reason_of(error)) from None

    def execute(self, sql: str, values: Sequence[object]) -> tuple[list[Any], int]:
        """The rows found, and the number changed."""
        try:
            cursor = self._connection.execute(sql, values)
            return cursor.fetchall(), cursor.rowcount
        except sqlite3.IntegrityError as error:
            raise DuplicateError(reason_of(error)) from None
        except (sqlite3.ProgrammingError, sqlite3.DataError):
            raise
        except sqlite3.Error as error:
            raise StorageError(reason_of(error)) from None

    def close(self) -> None:
        self._connection.close()
