"""The baseline: a FastAPI route that commits one row and does nothing else.

It is written the ordinary way, with a SQLAlchemy engine, and each commit is flushed to disk as the server's are.
"""

import contextlib
import socket
import subprocess
import sys

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI

from codebreaker.store.location import read_location
from codebreaker.store.sqlite import SqliteFile


@contextlib.contextmanager
def running_bare_route(db):
    """Yields the port of a process that serves POST /rows."""
    process = subprocess.Popen([sys.executable, "-m", __name__, db], stdout=subprocess.PIPE)
    try:
        yield int(process.stdout.readline())
    finally:
        process.kill()
        process.wait()


def _sqlite_engine(location):
    """One connection, handed from thread to thread, so that no writer sleeps on SQLite's lock."""
    location.use_write_ahead_log()
    engine = sa.create_engine(f"sqlite:///{location.path}", pool_size=1, max_overflow=0)
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA synchronous=FULL")
        connection.exec_driver_sql("PRAGMA fullfsync=ON")
    return engine


def _postgresql_engine(location):
    return sa.create_engine(location.url.replace("://", "+psycopg://", 1), pool_size=8, max_overflow=0)


def _serve(db):
    location = read_location(db)
    location.create()
    engine = _sqlite_engine(location) if isinstance(location, SqliteFile) else _postgresql_engine(location)
    rows = sa.Table("rows", sa.MetaData(), sa.Column("id", sa.Integer, primary_key=True), sa.Column("text", sa.Text))
    rows.create(engine)
    insert = rows.insert().inline()
    app = FastAPI()

    @app.post("/rows")
    def add_row():
        with engine.begin() as connection:
            connection.execute(insert, {"text": "guess RGBY"})
        return {"ok": True}

    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, access_log=False, log_level="warning", timeout_keep_alive=75)).run([listener])


if __name__ == "__main__":
    _serve(sys.argv[1])
