"""One connection to a database.

Statements are written in SQLAlchemy Core, compiled once, and handed straight to the driver: going through an Engine
for each costs several times what SQLite takes to run it. Columns hold only numbers, text and booleans, so no value
needs converting.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from sqlalchemy import ClauseElement, Insert, Table, bindparam
from sqlalchemy.dialects import registry

from codebreaker.store.errors import DuplicateError, StorageError
from codebreaker.store.location import Location, reason_of


class Connection:
    """Opens when first used, and again after a failure. Only one thread may use it."""

    def __init__(self, location: Location) -> None:
        self._location = location
        self._driver = location.driver
        self._connection: Any = None
        # A cursor for each statement: psycopg keeps a cursor's converters only while its statement stays the same.
        self._cursors: dict[str, Any] = {}
        self._in_transaction = False

    def rows(self, statement: ClauseElement, **values: object) -> list[Any]:
        sql, constants = _compiled(statement, self._location.dialect)
        return self._execute(sql, constants | values, fetch=True)

    def row(self, statement: ClauseElement, **values: object) -> Any:
        """The first row, or None."""
        rows = self.rows(statement, **values)
        return rows[0] if rows else None

    def run(self, statement: ClauseElement, **values: object) -> int:
        """Returns how many rows changed."""
        sql, constants = _compiled(statement, self._location.dialect)
        self._execute(sql, constants | values)
        return int(self._cursors[sql].rowcount)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._execute(self._location.begin_writing)
        self._in_transaction = True
        try:
            yield
            self._execute("COMMIT")
        except BaseException:
            if self._connection is not None:
                self._execute("ROLLBACK")
            raise
        finally:
            self._in_transaction = False

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """A part of a transaction that can be undone alone."""
        self._execute("SAVEPOINT part")
        try:
            yield
        except StorageError:
            raise
        except Exception:
            self._execute("ROLLBACK TO part")
            self._execute("RELEASE part")
            raise
        self._execute("RELEASE part")

    def close(self) -> None:
        """Closing rolls back whatever was not committed."""
        connection, self._connection = self._connection, None
        self._cursors.clear()
        if connection is not None:
            with suppress(self._driver.Error):
                connection.close()

    def _execute(self, sql: str, *values: dict[str, object], fetch: bool = False) -> list[Any]:
        was_open = self._connection is not None
        if self._in_transaction and not was_open:
            raise StorageError("the connection was lost in the middle of a transaction")
        try:
            if not was_open:
                self._connection = self._location.connect()
            if sql not in self._cursors:
                self._cursors[sql] = self._connection.cursor()
            cursor = self._cursors[sql].execute(sql, *values)
            rows: list[Any] = cursor.fetchall() if fetch else []
        except self._driver.IntegrityError as error:
            raise DuplicateError(reason_of(error)) from None
        except (self._driver.ProgrammingError, self._driver.DataError):
            raise
        except self._driver.Error as error:
            self.close()
            # A connection that outlived a restart of the database fails once. Outside a transaction nothing has been
            # written, so it is safe to try again on a new one.
            if was_open and not self._in_transaction:
                return self._execute(sql, *values, fetch=fetch)
            raise StorageError(reason_of(error)) from None
        return rows


def insert_into(table: Table, *but: str) -> Insert:
    """An insert that takes a value for each column, but those named."""
    return table.insert().values({c.name: bindparam(c.name) for c in table.columns if c.name not in but}).inline()


@cache
def _compiled(statement: ClauseElement, dialect: str) -> tuple[str, dict[str, object]]:
    """A statement's SQL, and the values written into it. Statements are module constants, so the cache is bounded."""
    name, style = ("sqlite", "named") if dialect == "sqlite" else ("postgresql.psycopg", "pyformat")
    compiled: Any = statement.compile(dialect=registry.load(name)(paramstyle=style))
    return str(compiled), {name: value for name, value in compiled.params.items() if value is not None}
