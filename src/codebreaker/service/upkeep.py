"""Work that time brings: resigning games that were walked away from, and pruning old records.

Every worker does it now and then. Each step is short, and safe for several to take at once.
"""

import time
from collections import deque

from codebreaker.service import lifecycle
from codebreaker.service.accounts import NAME_HELD_MS
from codebreaker.store import checks, clock, games, held_names, players, receipts
from codebreaker.store.clock import DAY_MS
from codebreaker.store.connection import Connection
from codebreaker.store.database import Database

# A spent check outlives its token by this much, so that it stays spent if the database's clock is set back.
_CLOCK_MARGIN_MS = 10 * 60 * 1000
_ROWS_A_STEP = 500
TIDY_SECONDS = 60
_READINGS = DAY_MS // 1000 // TIDY_SECONDS


class Upkeep:
    """What it does cannot be undone, so it believes the clock no further than its last day of readings agree."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._readings: deque[int] = deque(maxlen=_READINGS)
        self._ticked = False

    async def tick(self) -> None:
        await self._database.write(clock.tick, starting=not self._ticked)
        self._ticked = True

    async def tidy(self) -> None:
        now, running = await self._database.read(clock.now), round(time.monotonic() * 1000)
        self._readings.append(now - running)
        if len(self._readings) > 1:
            await tidy_up(self._database, running + min(self._readings))


async def tidy_up(database: Database, now: int) -> None:
    while idle := await database.read(games.idle_since, now - DAY_MS, _ROWS_A_STEP):
        for player_id, game_id in idle:
            await database.write(resign_if_idle, player_id, game_id, now - DAY_MS)
    for prune, before in (
        (checks.prune, now - _CLOCK_MARGIN_MS),
        (receipts.prune, now - DAY_MS),
        (held_names.prune, now - NAME_HELD_MS),
    ):
        while await database.write(prune, before, _ROWS_A_STEP) == _ROWS_A_STEP:
            pass


def resign_if_idle(connection: Connection, player_id: int, game_id: str, since: int) -> None:
    """The game is read again under the player's lock: a guess, or another worker, may have got there first."""
    player = players.by_id(connection, player_id, lock=True)
    stored = games.by_public_id(connection, game_id)
    if player and stored and stored.last_guess_at - stored.drift <= since:
        # The day is the calendar's, whether or not a server was running.
        lifecycle.resign(connection, player, stored._replace(started_at=stored.started_at - stored.drift, drift=0))
