"""The two kinds of database, for a benchmark to run on each in turn."""

import itertools
import tempfile
from pathlib import Path

from tests.support.postgres import running_postgres


def each_kind():
    """Yields a kind's name, and a function that makes an empty database of it."""
    with tempfile.TemporaryDirectory(prefix="codebreaker-benchmark-") as folder:
        numbers = itertools.count()
        yield "SQLite", lambda: str(Path(folder) / f"{next(numbers)}.db")
    with running_postgres() as postgres:
        yield "PostgreSQL", postgres.new_database
