"""SQLite: a file, opened so that a commit is on disk."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from sqlalchemy import Dialect
from sqlalchemy.dialects import sqlite

from codebreaker.store.errors import StorageError, reason_of

LOCK_WAIT_SECONDS = 4


@dataclass(frozen=True)
class SqliteFile:
    path: Path
    dialect: ClassVar[Dialect] = sqlite.dialect(paramstyle="named")
    begin_writing: ClassVar[str] = "BEGIN IMMEDIATE"
    begin_snapshot: ClassVar[str] = "BEGIN"
    take_turn: ClassVar[None] = None  # Its writers always do.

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
            raise sqlite3.OperationalError("it is a folder" if self.path.is_dir() else "there is no such file")
        connection = sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        try:
            # On macOS only `fullfsync` reaches the disk itself; elsewhere it does nothing.
            for setting in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "journal_size_limit=67108864"):
                connection.execute(f"PRAGMA {setting}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        """Older versions can damage the file if one process commits just as another's commit is checkpointing.

        SQLite's own lock is free by then, so writers also hold the lock of an empty database beside this one.
        """
        with ExitStack() as turn:
            if needs_turns(sqlite3.sqlite_version_info):
                try:
                    lock = sqlite3.connect(f"{self.path}-lock", timeout=LOCK_WAIT_SECONDS, isolation_level=None)
                    turn.enter_context(closing(lock)).executescript("PRAGMA journal_mode=OFF; BEGIN IMMEDIATE")
                except sqlite3.Error as error:
                    raise StorageError(f"{reason_of(error)} ({self.path.name}-lock)") from None
            yield

    def is_duplicate(self, error: Any) -> bool:
        return error.sqlite_errorname in ("SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_PRIMARYKEY")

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

    def is_same_as(self, other: object) -> bool:
        """By any path or link."""
        if not isinstance(other, SqliteFile):
            return False
        return self.path.samefile(other.path) if self.path.exists() and other.path.exists() else self == other

    def is_in_use(self) -> bool:
        """With a write-ahead log, each connection keeps a shared lock on the file for as long as it is open."""
        with closing(self.connect()) as connection:
            connection.execute("PRAGMA busy_timeout=0")
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            try:
                connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                    raise
                return True
        return False


def needs_turns(version: tuple[int, int, int]) -> bool:
    """See "The WAL-Reset Bug" at sqlite.org/wal.html. It was mended in 3.51.3, and in two older lines."""
    return not (version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45))
