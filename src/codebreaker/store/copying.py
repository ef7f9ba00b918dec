"""Copying a whole database. A backup, a restore and a move to PostgreSQL are all this one copy.

A backup is itself a SQLite database, whichever kind it was taken from, so it can be restored to either.
"""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from codebreaker.rules.errors import CodeBreakerError
from codebreaker.store.location import Location, explained
from codebreaker.store.schema import VERSION_TABLE, existing_revision, migrate, revision_of, whole_database
from codebreaker.store.sqlite import SqliteFile
from codebreaker.store.tables import metadata

_ROWS_AT_ONCE = 5000


def back_up(source: Location, path: Path) -> dict[str, int]:
    """Write a snapshot to a new file, which appears only once it is whole. Returns the rows in each table."""
    path = path.absolute()
    if path.exists():
        raise CodeBreakerError("file_exists", f"{path} exists already; name a new file for the backup.")
    partial = SqliteFile(path.with_name(f"{path.name}.{os.getpid()}.partial"))
    try:
        counts = copy_database(source, partial)
        with explained(partial):
            partial.path.rename(path)
    finally:
        if partial.path.exists():
            partial.path.unlink()
    return counts


def copy_database(source: Location, target: Location, *, replace: bool = False) -> dict[str, int]:
    """Copy one snapshot of the source in one transaction of the target. Returns the rows in each table.

    The copy keeps the source's revision, so this release can back up an older one's database before upgrading it.
    """
    if source == target:
        raise CodeBreakerError("bad_database", f"The database {source} cannot be copied onto itself.")
    with whole_database(source, writing=False) as reading:
        revision = existing_revision(reading, source)
        with explained(target):
            target.create()
        with whole_database(target, writing=True) as writing:
            _clear(writing, target, replace=replace)
            migrate(writing, revision)
            counts = {}
            for table in _tables(writing):
                writing.execute(table.delete())
                counts[table.name] = _insert(writing, table, _rows(reading, source, table))
            return counts


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """Our tables as this database has them, each after those that it refers to."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    return found.sorted_tables


def _clear(connection: sa.Connection, location: Location, *, replace: bool) -> None:
    if revision_of(connection, location) is None:
        return
    if not replace and connection.scalar(sa.select(sa.exists().select_from(sa.table("players")))):
        raise CodeBreakerError(
            "database_in_use", f"The database {location} has players already; add --replace to overwrite them."
        )
    for table in (*reversed(_tables(connection)), sa.Table(VERSION_TABLE, sa.MetaData())):
        table.drop(connection)


def _rows(connection: sa.Connection, location: Location, table: sa.Table) -> Iterator[Sequence[Any]]:
    # Explained here, or a damaged source would be reported as a fault of the target.
    with explained(location):
        if isinstance(location, SqliteFile):
            yield from connection.execute(table.select()).yield_per(_ROWS_AT_ONCE)
            return
        with _driver_connection(connection).cursor(name=f"all_{table.name}") as cursor:
            cursor.itersize = _ROWS_AT_ONCE
            yield from cursor.execute(str(table.select()))


def _insert(connection: sa.Connection, table: sa.Table, rows: Iterator[Sequence[Any]]) -> int:
    cursor = _driver_connection(connection).cursor()
    into = f"{table.name} ({', '.join(column.name for column in table.columns)})"
    if connection.dialect.name == "sqlite":
        cursor.executemany(f"INSERT INTO {into} VALUES ({', '.join('?' * len(table.columns))})", rows)
        return max(0, int(cursor.rowcount))
    with cursor.copy(f"COPY {into} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    count = int(cursor.rowcount)
    if "id" in table.columns:
        cursor.execute(f"SELECT setval(pg_get_serial_sequence('{table.name}', 'id'), max(id)) FROM {table.name}")
    cursor.execute(f"ANALYZE {table.name}")
    return count


def _driver_connection(connection: sa.Connection) -> Any:
    return connection.connection.driver_connection
