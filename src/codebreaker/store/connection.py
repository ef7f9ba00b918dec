"""One connection to a database of either kind.

Statements are written in SQLAlchemy Core, compiled once, and handed straight to the driver: going through an Engine
for each costs several times what SQLite takes to run it. Columns hold only numbers, text and booleans, so no value
needs converting.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Insert, Table, bindparam

from codebreaker.store.errors import StorageError
from codebreaker.store.location import Location
from codebreaker.store.postgresql import PostgresSession
from codebreaker.store.sqlite import SqliteSession


class Connection:
    """Opens when first used, and again after a failure. Only one thread may use it."""

    def __init__(self, location: Location) -> None:
        self._location = location
        self._session: SqliteSession | PostgresSession | None = None
        self._in_transaction = False

    def rows(self, statement: ClauseElement, **values: object) -> list[Any]:
        return self._execute(*self._bound(statement, values))[0]

    def row(self, statement: ClauseElement, **values: object) -> Any:
        """The first row, or None."""
        rows, _ = self._execute(*self._bound(statement, values))
        return rows[0] if rows else None

    def run(self, statement: ClauseElement, **values: object) -> int:
        """Returns how many rows changed."""
        return self._execute(*self._bound(statement, values))[1]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._execute(self._location.begin_writing)
        self._in_transaction = True
        try:
            yield
            self._execute("COMMIT")
        except BaseException:
            if self._session:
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
        session, self._session = self._session, None
        if session:
            session.close()

    def _bound(self, statement: ClauseElement, values: dict[str, object]) -> tuple[str, list[object]]:
        sql, names, constants = _compiled(statement, self._location.dialect)
        values |= constants
        return sql, [values[name] for name in names]

    def _execute(self, sql: str, values: Sequence[object] = ()) -> tuple[list[Any], int]:
        was_open = self._session is not None
        if self._session is None:
            if self._in_transaction:
                raise StorageError("the connection was lost in the middle of a transaction")
            self._session = self._location.session()
        try:
            return self._session.execute(sql, values)
        except StorageError:
            self.close()
            if self._in_transaction or not was_open:
                raise
        # A connection that outlived a restart of the database fails once. Outside a transaction nothing has been
        # written, so it is safe to try again on a new one.
        return self._execute(sql, values)


def insert_into(table: Table, *but: str) -> Insert:
    """An insert that takes a value for each column, but those named."""
    return table.insert().values({c.name: bindparam(c.name) for c in table.columns if c.name not in but}).inline()


@cache
def _compiled(statement: ClauseElement, dialect: Dialect) -> tuple[str, list[str], dict[str, object]]:
    """A statement's SQL, the names of its values in order, and those of them that are written into it.

    Statements are module constants, so the cache is bounded.
    """
    compiled: Any = statement.compile(dialect=dialect)
    constants = {name: value for name, value in compiled.params.items() if value is not None}
    return str(compiled), compiled.positiontup, constants
