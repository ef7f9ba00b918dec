"""The two kinds of database, for a benchmark to run on each in turn."""

import itertools
import tempfile
from pathlib import Path

from tests.support.databases import sql
from tests.support.postgres import running_postgres


def each_kind():
    """Yields a kind's name, and a function that makes an empty database of it."""
    with tempfile.TemporaryDirectory(prefix="codebreaker-benchmark-") as folder:
        numbers = itertools.count()
        yield "SQLite", lambda: str(Path(folder) / f"{next(numbers)}.db")
    with running_postgres() as postgres:
        yield "PostgreSQL", postgres.new_database


def bytes_stored(db):
    """Tables and indexes, without free space that the database will use again."""
    if db.startswith("postgresql:"):
        sql(db, "VACUUM spent_checks")
        return sql(db, "SELECT sum(pg_total_relation_size(relid)) AS size FROM pg_stat_user_tables")[0]["size"]
    pragmas = "pragma_page_count, pragma_freelist_count, pragma_page_size"
    return sql(db, f"SELECT (page_count - freelist_count) * page_size AS size FROM {pragmas}")[0]["size"]
