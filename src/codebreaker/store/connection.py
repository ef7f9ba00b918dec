"""One connection to a database of either kind, through its driver's ordinary cursor.

Keep statements as module constants, with a `bindparam` for each value, so that each is compiled only once.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import ClauseElement

from codebreaker.store.errors import DuplicateError, StorageError, reason_of
from codebreaker.store.location import Location
from codebreaker.store.statements import compiled


class Connection:
    """Opens when first used, and again after a failure. Only one thread may use it.

    Outside `transaction`, each statement stands alone.
    """

    def __init__(self, location: Location) -> None:
        self._location = location
        self._cursor: Any = None
        self._in_transaction = False

    def rows(self, statement: ClauseElement, /, **values: object) -> list[Any]:
        """Each row is a named tuple of the statement's columns."""
        query = compiled(statement, self._location.dialect, tuple(values))
        return [query.named(row) for row in self._execute(*query.bound(values), fetch=True)]

    def row(self, statement: ClauseElement, /, **values: object) -> Any:
        """The first row, or None."""
        rows = self.rows(statement, **values)
        return rows[0] if rows else None

    def run(self, statement: ClauseElement, /, **values: object) -> int:
        """Returns how many rows changed. An insert or an update sets each column that is named among the values."""
        self._execute(*compiled(statement, self._location.dialect, tuple(values)).bound(values))
        return int(self._cursor.rowcount)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._location.turn_to_write():
            self._execute(self._location.begin_writing)
            self._in_transaction = True
            try:
                yield
                self._execute("COMMIT")
            except BaseException:
                if self._cursor:
                    self._execute("ROLLBACK")
                raise
            finally:
                self._in_transaction = False

    def take_turn(self, subject: str) -> None:
        """Wait until no other open transaction has named this subject. It serves where there is no row to lock."""
        if statement := self._location.take_turn:
            self._execute(statement, {"subject": subject})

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
        cursor, self._cursor = self._cursor, None
        if cursor:
            cursor.connection.close()

    def _execute(self, sql: str, values: Mapping[str, object] | None = None, *, fetch: bool = False) -> Sequence[Any]:
        driver, was_open = self._location.driver, self._cursor is not None
        if self._in_transaction and not was_open:
            raise StorageError("the connection was lost in the middle of a transaction")
        try:
            self._cursor = self._cursor or self._location.connect().cursor()
            self._cursor.execute(sql, values or {})
            return self._cursor.fetchall() if fetch else ()
        except driver.IntegrityError as error:
            if not self._location.is_duplicate(error):
                raise
            raise DuplicateError(reason_of(error)) from None
        except (driver.Error, OSError) as error:
            if self._cursor and isinstance(error, driver.DataError | driver.ProgrammingError):
                raise  # The statement is at fault, not the database.
            self.close()
            if self._in_transaction or not was_open:
                raise StorageError(reason_of(error)) from None
        # A connection that outlived a restart of the database fails once. Outside a transaction nothing has been
        # written, so it is safe to try again on a new one.
        return self._execute(sql, values, fetch=fetch)
