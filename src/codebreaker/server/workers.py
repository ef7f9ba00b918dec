"""Workers: the processes that answer requests. Each runs uvicorn on the one listening socket."""

import asyncio
import multiprocessing
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection as Pipe
from multiprocessing.process import BaseProcess
from types import FrameType

import uvicorn

from codebreaker.server.app import create_app
from codebreaker.server.connections import Connections
from codebreaker.server.listening import BACKLOG, most_connections
from codebreaker.server.logs import console, log, start_logging
from codebreaker.server.settings import Settings
from codebreaker.service.children import deaf_to_ctrl_c

GRACE_SECONDS = 5
REQUEST_SECONDS = 30

# A database thread waits this long for a busy event loop after each call to its driver. At Python's usual 5 ms, a flood
# of requests that need no database would starve those that do.
_SWITCH_SECONDS = 0.0002
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class Worker(uvicorn.Server):
    """From the moment that it is made, a signal stops it cleanly."""

    def __init__(self, settings: Settings, signing_key: bytes, listener: socket.socket) -> None:
        self._listener = listener
        self._stopping = asyncio.Event()
        self._connections = Connections(most_connections(), REQUEST_SECONDS)
        start_logging(settings.log_level)
        config = uvicorn.Config(
            partial(create_app, settings, signing_key, self._stopping),
            factory=True,
            workers=settings.workers,
            lifespan="on",
            # Windows's usual loop stops listening for good once a client aborts a connection that is being accepted.
            loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
            http=self._connections.protocol(),
            ws="none",
            backlog=BACKLOG,
            log_config=None,
            log_level="error",  # Its warnings are about clients' mistakes, and would let any client fill the log.
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=settings.trusted_proxies,
            # Longer than proxies keep an idle connection, so that they never reuse one just as it closes.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=GRACE_SECONDS + 5,
        )
        super().__init__(config)
        for stop in _STOP_SIGNALS:
            signal.signal(stop, self.handle_exit)

    def work(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            self.run([self._listener])
        finally:
            console().finish()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl+C does no more than the first: the wait is short, and forcing it ends in a traceback."""
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.set()
        cutting = asyncio.create_task(self._cut_short())
        await super().shutdown(sockets)
        cutting.cancel()

    async def _cut_short(self) -> None:
        """Before uvicorn does, as it would log an error for each reply that was left unfinished."""
        await asyncio.sleep(GRACE_SECONDS)
        self._connections.drop_stalled()
        await asyncio.sleep(0.1)
        for request in self.server_state.tasks:
            request.cancel()


class Supervisor:
    """Keeps several workers running, each in a process of its own.

    Each worker watches a pipe whose other end only the supervisor holds, and stops when that closes. So the workers
    go however the supervisor ends, even if it is killed outright.
    """

    def __init__(self, settings: Settings, signing_key: bytes, listener: socket.socket) -> None:
        self._settings, self._signing_key, self._listener = settings, signing_key, listener
        self._should_exit = False
        start_logging(settings.log_level)
        for stop in _STOP_SIGNALS:
            signal.signal(stop, self._handle_exit)

    def work(self) -> None:
        watched, held = multiprocessing.Pipe(duplex=False)
        with held, self._listener:
            processes = [self._start(watched) for _ in range(self._settings.workers)]
            while not self._should_exit:
                for number, process in enumerate(processes):
                    if not process.is_alive() and not self._should_exit:
                        log.warning("a worker ended with status %s; starting another", process.exitcode)
                        processes[number] = self._start(watched)
                time.sleep(0.25)
        deadline = time.monotonic() + 4 * GRACE_SECONDS
        for process in processes:
            process.join(max(0, deadline - time.monotonic()))
            process.kill()
        console().finish()

    def _start(self, watched: Pipe) -> BaseProcess:
        arguments = (self._settings, self._signing_key, self._listener, watched)
        process = multiprocessing.get_context("spawn").Process(target=_work_until_closed, args=arguments)
        with deaf_to_ctrl_c():
            process.start()
        return process

    def _handle_exit(self, *_: object) -> None:
        self._should_exit = True


def _work_until_closed(settings: Settings, signing_key: bytes, listener: socket.socket, watched: Pipe) -> None:
    worker = Worker(settings, signing_key, listener)

    def watch() -> None:
        with suppress(EOFError, OSError):
            watched.recv()
        worker.should_exit = True

    threading.Thread(target=watch, daemon=True).start()
    worker.work()
