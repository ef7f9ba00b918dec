"""The `codebreaker` command on a real pseudo-terminal."""

import os
import select
import subprocess
import time

import psutil
import pytest

from tests.support.commands import CODEBREAKER


class Terminal:
    def __init__(self, *args, env=None):
        pty = pytest.importorskip("pty", reason="This system has no pseudo-terminals.")
        self._keyboard, screen = pty.openpty()
        inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        self.process = subprocess.Popen(
            [*CODEBREAKER, *args],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env={**inherited, "TERM": "xterm-256color", **(env or {})},
        )
        os.close(screen)
        self.seen = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def expect(self, text):
        """Read until `text` has appeared, and return all that the screen has shown."""
        while text not in self.seen:
            assert select.select([self._keyboard], [], [], 120)[0], f"Never saw {text!r} in {self.seen!r}"
            self.seen += os.read(self._keyboard, 65536).decode(errors="replace")
        return self.seen

    def wait_until_idle(self):
        """Wait for the command to block on the keyboard: readline misses a signal that comes just before it does."""
        while psutil.Process(self.process.pid).status() != psutil.STATUS_SLEEPING:
            time.sleep(0.01)

    def exit_status(self):
        return self.process.wait(60)
