"""For the browser tests that need the server's coach."""

import contextlib

from tests.support.players import ok
from tests.support.servers import running_server

_COMPILE_SECONDS = 280


@contextlib.contextmanager
def coached_server():
    with running_server("--no-rate-limit", coach=True) as server, server.client(timeout=_COMPILE_SECONDS) as client:
        # Rows off the book's path need the compiled solver, which a browser test has no patience for.
        ok(client.post("/api/v1/coach/review", json={"rows": ["1111:1,0", "1222:1,1"]}))
        yield server


def expect_accessible_in_both_themes(player):
    for theme in ("dark", "light"):
        player.page.emulate_media(color_scheme=theme)
        player.until("document.documentElement.dataset.theme", theme)
        player.expect_accessible()
